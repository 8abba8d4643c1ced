"""Who may see and change a group."""

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import Group, Member
from games.problems import Problem


def rows(*, lock: bool) -> QuerySet[Group]:
    """Return all groups. With `lock`, one that is read keeps its members and nights until the commit.

    Take that lock before any game's.
    """
    return Group.objects.select_for_update(no_key=True) if lock else Group.objects.all()


def visible(user: User, group_id: int, *, lock: bool = False) -> tuple[Group, Member | None]:
    """Return the group and the player's place in it. A private one is `not_found` to an outsider."""
    group = rows(lock=lock).filter(pk=group_id).first()
    member = group.members.filter(user=user).first() if group else None
    if not group or (group.private and not member):
        raise Problem("not_found")
    return group, member


def as_member(user: User, group_id: int, *, lock: bool = False) -> Member:
    """Return the player's membership, which has its `group`."""
    _group, member = visible(user, group_id, lock=lock)
    if not member:
        raise Problem("not_member")
    return member


def as_organiser(user: User, group_id: int, *, lock: bool = False) -> Member:
    member = as_member(user, group_id, lock=lock)
    if not member.organiser:
        raise Problem("not_organiser")
    return member


def id_in(text: str) -> int:
    """Return the group's id from a page's query. What can't be one is `not_found`."""
    if not (text.isascii() and text.isdecimal() and len(text) < 16):
        raise Problem("not_found")
    return int(text)


def is_member(user: User, group_id: int | None) -> bool:
    return group_id is not None and Member.objects.filter(group=group_id, user=user).exists()


def in_own_groups(user: User) -> Q:
    """Return a filter for rows whose `group` has this member."""
    return Q(group__in=user.memberships.values("group"))


def members(group: Group) -> QuerySet[User]:
    """Return the members' accounts, without those that are suspended."""
    return User.objects.filter(memberships__group=group, is_active=True)
