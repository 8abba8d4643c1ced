"""Whose messengers there are, and who may see, add and change them."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.destinations import keeping
from games.community.notices.models import Destination
from games.models import Game, Group, Member
from games.problems import Problem
from games.services import access, group_access


@dataclass(frozen=True)
class Place:
    """A player's own messengers, a group's or a table's, as one player comes to them."""

    viewer: User
    member: Member | None = None
    game: Game | None = None

    @property
    def group(self) -> Group | None:
        return self.member.group if self.member else None

    @property
    def is_shared(self) -> bool:
        return bool(self.member or self.game)

    @property
    def owner(self) -> dict[str, object]:
        """The field of a `Destination` that belongs here."""
        if self.game:
            return {"game": self.game}
        return {"group": self.group} if self.group else {"user": self.viewer}

    @property
    def time_zone(self) -> str:
        return (self.game or self.group or self.viewer).time_zone

    @property
    def path(self) -> str:
        if self.game:
            return reverse("table-messengers", args=[self.game.pk])
        return reverse("group-messengers", args=[self.group.pk]) if self.group else reverse("messengers")

    @property
    def may_add(self) -> bool:
        return not self.member or self.member.organiser

    def messengers(self) -> QuerySet[Destination]:
        found = Destination.objects.messengers()
        return found.of_table(self.game) if self.game else found.filter(**self.owner)

    def may_change(self, messenger: Destination) -> bool:
        return self.viewer.pk in (messenger.added_by_id, self.game.host_id) if self.game else self.may_add

    def require_adding(self) -> None:
        if not self.may_add:
            raise Problem("not_organiser")


def of(user: User, group_id: int | None = None, game_id: int | None = None, *, lock: bool = False) -> Place:
    """Return the place, if the player belongs there. With `lock`, nobody comes or goes until the commit."""
    if group_id is not None:
        return Place(user, member=group_access.as_member(user, group_id, lock=lock))
    if game_id is not None:
        access.own_seat(user, game := access.visible_game(user, game_id, lock=lock))
        return Place(user, game=game)
    if lock:
        keeping.lock_own(user.pk)
    return Place(user)


def find(user: User, messenger_id: int, *, lock: bool = False) -> tuple[Place, Destination]:
    """Return a messenger that the player may see. To anybody else there is none."""
    visible = Q(user=user) | group_access.in_own_groups(user) | Q(game__isnull=False)
    messenger = Destination.objects.messengers().filter(visible, pk=messenger_id).first()
    game_id = _latest_game(user, messenger) if messenger and messenger.game else None
    if messenger and (game_id or not messenger.game):
        place = of(user, messenger.group_id, game_id, lock=lock)
        if found := place.messengers().filter(pk=messenger_id).first():
            return place, found
    raise Problem("not_found", _("This messenger has been removed, or it isn't yours to see."))


def to_change(user: User, messenger_id: int) -> tuple[Place, Destination]:
    place, messenger = find(user, messenger_id, lock=True)
    if not place.may_change(messenger):
        only = _("Only the host, or whoever added this messenger, can do that.")
        raise Problem("not_host", only) if place.game else Problem("not_organiser")
    return place, messenger


def _latest_game(user: User, messenger: Destination) -> int | None:
    """Return the last game of the table's series in which the player has sat with whoever added it."""
    series = messenger.game.series_id if messenger.game else None
    games = Game.objects.filter(series=series) if series else Game.objects.filter(pk=messenger.game_id or 0)
    together = games.filter(seats__user=user).filter(seats__user=messenger.added_by_id or 0)
    return together.order_by("number").values_list("pk", flat=True).last()
