"""Leaving a group, removing a member, and who its organisers are."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.groups import dissolving, founding, succession
from games.models import Game, Group, Member, Status
from games.problems import Problem
from games.services import access, group_access, signals
from games.services.lobby import seating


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
    if not organiser and not succession.has_other_organiser(member):
        raise Problem("last_organiser")
    if member.organiser != organiser:
        member.organiser, member.succeeded = organiser, None
        member.save(update_fields=["organiser", "succeeded"])
    return member


def named(group: Group, name: str) -> Member:
    player = User.named(name)
    if player and (member := group.members.filter(user=player).first()):
        return member
    raise Problem("no_such_player", _("No member of the group has that name."), field="name")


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
    with transaction.atomic():
        for group in lock_groups(instance):
            succession.fill_vacancy(group)


def _let_go(member: Member, *, removed: bool = False) -> None:
    """Take a member out of the locked group."""
    group, user = member.group, member.user
    is_last = group.members.count() == 1
    if is_last:
        # Its games are locked in order, before any is picked out below.
        dissolving.quieten(group)
    succession.promote(succession.successor(member))
    member.delete()
    group.invitations.filter(sender=user, declined=False).update(group=None)
    signals.member_left.send(group, user=user)
    _clear_tables(group, user, removed=removed)
    if is_last:
        dissolving.dissolve(group)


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
