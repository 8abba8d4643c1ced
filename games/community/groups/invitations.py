"""Inviting a player by name to a group, and their answer. The limits are those for tables, counted apart."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.club import invitations as to_tables
from games.community.club.models import Block, blocked_by
from games.community.groups import joining
from games.community.groups.models import GroupInvitation
from games.community.notices import group_news
from games.community.notices.models import Notice, Topic
from games.models import Group
from games.problems import Problem
from games.services import group_access, hooks
from games.text.isolation import isolated
from madsite.celery import app
from madsite.runtime.database import locks

KEPT_FOR = timedelta(days=30)
"""So long an invitation can be accepted, and one that was declined can't be sent again."""


@transaction.atomic
def invite(user: User, group_id: int, name: str) -> None:
    """Invite a player. Inviting them again changes nothing."""
    group = group_access.as_member(user, group_id, lock=True).group
    invitee = _checked_invitee(user, group, name)
    if earlier := of_group(group).filter(invitee=invitee).first():
        if earlier.declined:
            raise Problem("declined", field="name")
        if earlier.sender == user or open_for(invitee).filter(pk=earlier.pk).exists():
            return
    joining.check_room_in(group)
    locks.until_commit(f"invitations of {user.pk}")
    now = timezone.now()
    recent = GroupInvitation.objects.filter(created__gt=now - to_tables.PERIOD)
    in_vain = recent.filter(invitee=invitee, accepted=False)
    to_tables.check_limits(user, recent, in_vain)
    group.invitations.filter(invitee=invitee).update(group=None)
    held = user.pk in blocked_by(invitee) or joining.closed_to(invitee).filter(pk=group.pk).exists()
    if not held and in_vain.filter(held=False).count() < to_tables.MOST_TOLD:
        group_news.queue(Topic.WELCOME, group.pk, 0, [invitee.pk])
    group.invitations.create(sender=user, invitee=invitee, created=now, held=held)


@transaction.atomic
def accept(user: User, group_id: int) -> Group:
    """Join a group to which the player is invited, or which is open to all."""
    group = group_access.rows(lock=True).filter(pk=group_id).first()
    if not (group and open_for(user).filter(group=group).exists()):
        group, member = group_access.visible(user, group_id)
        if not (member or group.open):
            raise Problem("not_admitted", _("To join this group, you need its link or an invitation."))
        if not member and user.is_guest:
            raise Problem("account_needed", _("To join a group with no invitation, complete your account."))
    joining.admit(user, group)
    return group


def decline(user: User, group_id: int) -> None:
    """Decline an invitation. The group's link still works."""
    if not _current().filter(group=group_id, invitee=user, held=False).update(declined=True):
        raise Problem("not_found")


@transaction.atomic
def withdraw(user: User, group_id: int, name: str) -> None:
    """Take an unanswered invitation back, as its sender or an organiser. With none, change nothing."""
    member = group_access.as_member(user, group_id, lock=True)
    found = of_group(member.group).filter(invitee=User.named(name), declined=False)
    if not member.organiser and found.exclude(sender=user).exists():
        raise Problem("not_organiser")
    found.update(group=None)


def of_group(group: Group) -> QuerySet[GroupInvitation]:
    """Return the invitations that are unanswered or declined."""
    return _current().filter(group=group, invitee__is_active=True).select_related("sender", "invitee")


def open_for(user: User) -> QuerySet[GroupInvitation]:
    """Return the invitations that the player can take up."""
    sent = _current().filter(invitee=user, declined=False, held=False, group__isnull=False)
    return sent.exclude(group__in=joining.closed_to(user)).select_related("sender", "group")


def told(notice: Notice) -> group_news.Told | None:
    invitation = open_for(notice.player).filter(group=notice.group_id).first()
    if not invitation or not (group := invitation.group):
        return None
    names = {"name": isolated(invitation.sender.username), "group": isolated(group.name)}
    headline = _("%(name)s invites you to the group %(group)s") % names
    return group_news.Told(headline, group.name, [], reverse("groups"), invitation.created + KEPT_FOR)


def hold_between(instance: Block, **signal: Any) -> None:
    """Take the invitations between the two players of a new block away, and tell nobody."""
    one, other = instance.blocker_id, instance.blocked_id
    between = Q(sender=one, invitee=other) | Q(sender=other, invitee=one)
    GroupInvitation.objects.filter(between, declined=False, group__isnull=False).update(held=True)


@app.task(name="groups.forget_invitations")  # type: ignore[untyped-decorator]
def forget_old() -> None:
    GroupInvitation.objects.filter(created__lte=timezone.now() - KEPT_FOR).delete()


def _current() -> QuerySet[GroupInvitation]:
    return GroupInvitation.objects.filter(created__gt=timezone.now() - KEPT_FOR, sender__is_active=True)


def _checked_invitee(user: User, group: Group, name: str) -> User:
    if user.is_guest:
        text = _("To invite players by name, complete your account. You can pass on the link.")
        raise Problem("account_needed", text)
    invitee = User.named(name)
    if not (invitee and invitee.is_active):
        text = _("No player has that name. Check the spelling, or send them the link.")
        raise Problem("no_such_player", text, field="name")
    if group_access.is_member(invitee, group.pk):
        raise Problem("already_member", field="name")
    if group.removals.filter(user=invitee).exists():
        text = _("That player was removed from the group. An organiser has to allow them back first.")
        raise Problem("removed", text, field="name")
    if invitee.pk in blocked_by(user):
        raise Problem("blocked", field="name")
    if invitee.is_guest and not hooks.guests_welcome().at_all:
        text = _("That player is a guest, and has to complete their account first.")
        raise Problem("only_a_guest", text, field="name")
    return invitee
