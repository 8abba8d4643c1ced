"""Leaving a group, removing a member, and who its organisers are."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.groups import founding
from games.models import Game, Group, Member, Status
from games.problems import Problem
from games.services import access, group_access, signals
from games.services.lobby import seating

_SENIORITY = ("-user__is_active", "user__is_guest", "user__is_bot", "pk")


@transaction.atomic
def leave(user: User, group_id: int) -> None:
    """Leave the group. With its last member it is deleted."""
    _let_go(group_access.as_member(user, group_id, lock=True))


@transaction.atomic
def remove(user: User, group_id: int, name: str, *, renew_link: bool = False) -> None:
    """Remove a member, and keep them out until that is undone. With one's own name, just leave."""
    group = group_access.as_member(user, group_id, lock=True).group
    if User.named(name) == user:
        leave(user, group_id)
        return
    group_access.as_organiser(user, group_id)
    member = named(group, name)
    group.removals.create(user=member.user)
    _let_go(member, removed=True)
    if renew_link:
        founding.renew_link(user, group_id)


@transaction.atomic
def allow_back(user: User, group_id: int, name: str) -> None:
    """Undo a removal, so that the player can join again. For anybody else it changes nothing."""
    group = group_access.as_organiser(user, group_id, lock=True).group
    if player := User.named(name):
        group.removals.filter(user=player).delete()


@transaction.atomic
def set_organiser(user: User, group_id: int, name: str, *, organiser: bool) -> Member:
    group = group_access.as_organiser(user, group_id, lock=True).group
    member = named(group, name)
    if organiser and not member.organiser and member.user.is_guest:
        raise Problem("only_a_guest", _("That player is a guest, and has to complete their account first."))
    if not organiser and not _has_other_organiser(member):
        raise Problem("last_organiser")
    member.organiser = organiser
    member.save(update_fields=["organiser"])
    return member


def named(group: Group, name: str) -> Member:
    player = User.named(name)
    if player and (member := group.members.filter(user=player).first()):
        return member
    raise Problem("no_such_player", _("No member of the group has that name."), field="name")


def successor(member: Member) -> Member | None:
    """Return who has to become an organiser if this member can't be one: whoever has been there longest.

    Suspended accounts, guests and bot accounts come after the others.
    """
    if _has_other_organiser(member):
        return None
    return member.group.members.exclude(pk=member.pk).order_by(*_SENIORITY).first()


def lock_groups(user: User) -> list[Group]:
    """Lock the player's groups, always in the same order."""
    groups = Group.objects.filter(pk__in=user.memberships.values("group"))
    return list(groups.order_by("pk").select_for_update(no_key=True))


def leave_all(user: User) -> None:
    """Take an account that is about to be deleted out of its groups."""
    for group in lock_groups(user):
        if member := group.members.filter(user=user).first():
            _let_go(member)


def keep_organised(instance: User, created: bool, update_fields: Any, **signal: Any) -> None:
    """Give each of an account's groups an organiser who can act, after a suspension or its end."""
    if created or (update_fields is not None and "is_active" not in update_fields):
        return
    if instance.is_active:
        organised = Member.objects.filter(organiser=True, user__is_active=True).values("group")
        if not instance.memberships.exclude(group__in=organised).exists():
            return
    for group in lock_groups(instance):
        able = group.members.filter(user__is_active=True)
        if not able.filter(organiser=True).exists():
            _promote(able.order_by(*_SENIORITY).first())


def _has_other_organiser(member: Member) -> bool:
    return member.group.members.filter(organiser=True, user__is_active=True).exclude(pk=member.pk).exists()


def _promote(member: Member | None) -> None:
    if member:
        member.organiser = True
        member.save(update_fields=["organiser"])


def _let_go(member: Member, *, removed: bool = False) -> None:
    """Take a member out of the locked group."""
    group, user = member.group, member.user
    _promote(successor(member))
    member.delete()
    group.invitations.filter(sender=user, declined=False).update(group=None)
    signals.member_left.send(group, user=user)
    _clear_tables(group, user, removed=removed)
    if not group.members.exists():
        group.delete()


def _clear_tables(group: Group, user: User, *, removed: bool) -> None:
    """Leave the player only those of the group's games in which they have been dealt cards."""
    waiting = group.games.filter(status=Status.OPEN, seats__user=user)
    for game_id in list(waiting.order_by("pk").values_list("pk", flat=True)):
        game = access.load(game_id, lock=True)
        if game and game.status == Status.OPEN and game.seat_of(user):
            if removed:
                # They know this table's link.
                game.removed.add(user)
            seating.leave(user, game_id)
    Game.invited.through.objects.filter(user=user, game__group=group).delete()
