"""Who may see a night, take part in it and change it."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.club.models import Block
from games.community.nights.models import Night, Visitor
from games.models import Member
from games.problems import Problem
from games.services import group_access


class Seen(NamedTuple):
    """A night, which has its `group`, and how somebody stands to it."""

    night: Night
    user: User
    member: Member | None
    is_visitor: bool

    @property
    def takes_part(self) -> bool:
        return bool(self.member) or self.is_visitor

    @property
    def may_change(self) -> bool:
        return bool(self.member and (self.member.organiser or self.night.host_id == self.user.pk))

    @property
    def sees_group(self) -> bool:
        return bool(self.member) or not self.night.group.private


def welcome_visitors() -> QuerySet[Visitor]:
    """Return the visitors who haven't been removed, nor blocked by their night's host."""
    blocked = Block.objects.filter(blocker=OuterRef("night__host"), blocked=OuterRef("user"))
    return Visitor.objects.filter(~Exists(blocked), removed=False)


def taken_part_in_by(user: User) -> Q:
    """Return a filter for the nights of a player's groups, and those that they visit."""
    return group_access.in_own_groups(user) | Q(pk__in=welcome_visitors().filter(user=user).values("night"))


def people(night: Night) -> QuerySet[User]:
    """Return the members and visitors, without those who are suspended."""
    members = Member.objects.filter(group=night.group_id).values("user")
    visitors = welcome_visitors().filter(night=night).values("user")
    return User.objects.filter(Q(pk__in=members) | Q(pk__in=visitors), is_active=True)


def lock_group(group_id: int) -> None:
    """Keep the group's members and nights as they are until the transaction ends."""
    group_access.rows(lock=True).filter(pk=group_id).values_list("pk").first()


def seen_by(user: User, night: Night) -> Seen:
    member = Member.objects.filter(group=night.group_id, user=user).first()
    is_visitor = not member and welcome_visitors().filter(night=night, user=user).exists()
    return Seen(night, user, member, is_visitor)


def visible(user: User, group_id: int, night_id: int, *, lock: bool = False) -> Seen:
    """Return the night, or raise `not_found` for one who sees neither it nor its group."""
    if lock:
        lock_group(group_id)
    night = Night.objects.select_related("group", "host").filter(group=group_id, pk=night_id).first()
    seen = seen_by(user, night) if night else None
    if not seen or not (seen.sees_group or seen.is_visitor):
        raise Problem("not_found")
    return seen


def to_take_part(user: User, group_id: int, night_id: int, *, lock: bool = True) -> Seen:
    seen = visible(user, group_id, night_id, lock=lock)
    if not seen.takes_part:
        raise Problem("not_member", _("This game night is for the group's members, and those with its link."))
    return seen


def to_change(user: User, group_id: int, night_id: int, *, lock: bool = True) -> Seen:
    seen = visible(user, group_id, night_id, lock=lock)
    if not seen.may_change:
        raise Problem("not_organiser", _("Only the night's host and the group's organisers can do that."))
    return seen
