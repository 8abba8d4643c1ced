"""Becoming a member: by the link, by an invitation, or in a group that is open to everybody."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.models import Group, Member
from games.problems import Problem
from games.services import announce, group_access, hooks
from madsite.runtime.database import locks

MOST_GROUPS = 50
"""Of one player."""
MOST_MEMBERS = 200


def linked(code: str, *, lock: bool = False) -> Group:
    """Return the group whose link has this code."""
    if not (group := group_access.rows(lock=lock).filter(invite_code=code).first()):
        text = _(
            "This link is incomplete or has been replaced, or its group is gone. Ask a member for the link."
        )
        raise Problem("not_found", text)
    return group


@transaction.atomic
def by_link(user: User, code: str) -> Group:
    group = linked(code, lock=True)
    admit(user, group)
    return group


def admit(user: User, group: Group) -> None:
    """Make the player a member of the locked group. For a member it changes nothing."""
    if group.members.filter(user=user).exists():
        return
    locks.until_commit(f"groups of {user.pk}")
    check_admission(user, group)
    member = Member.objects.create(group=group, user=user)
    group_news.publish(Topic.JOINED, group.pk, member.pk)
    group.invitations.filter(invitee=user).update(group=None, accepted=True)
    announce.review_sockets(user.pk)


def check_admission(user: User, group: Group) -> None:
    """Raise a `Problem` unless the player could join now."""
    if user.is_guest and not hooks.guests_welcome().at_all:
        raise Problem("account_needed", _("To join a group, complete your account."))
    check_wanted(user, group)
    check_room_in(group)
    check_room_of(user)


def check_wanted(user: User, group: Group) -> None:
    if group.removals.filter(user=user).exists():
        raise Problem(
            "removed", _("An organiser has removed you from this group, and only they can undo that.")
        )
    # With all its members suspended, a newcomer would find no organiser, or be one of them in disguise.
    if closed_to(user).filter(pk=group.pk).exists() or not group_access.members(group).exists():
        raise Problem("not_admitted", _("You can't join this group."))


def closed_to(user: User) -> QuerySet[Group]:
    """Return the groups with an organiser who has blocked the player."""
    return Group.objects.filter(members__organiser=True, members__user__blocks__blocked=user)


def check_room_in(group: Group) -> None:
    if group.members.count() >= MOST_MEMBERS:
        raise Problem("group_full", _("The group is full. It can have %d members.") % MOST_MEMBERS)


def check_room_of(user: User) -> None:
    if user.memberships.count() >= MOST_GROUPS:
        raise Problem("too_many_groups", _("You can be in %d groups. Leave one first.") % MOST_GROUPS)
