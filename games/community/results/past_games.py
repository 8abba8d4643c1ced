"""A group's results, game by game."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.community.results import players
from games.community.results.models import Place, Player, Result
from games.community.results.players import GroupPlayer
from games.community.results.selection import EVERYTHING, Selection
from games.engine.shapes import doc
from games.models import Game, Group, Member
from games.problems import Problem
from games.services import paging
from games.services.shapes import GameName, Time


class ResultPlace(Struct):
    player: GroupPlayer
    place: Annotated[int, doc("Among the people, from 1. Several can share one.")]
    points: float
    won: Annotated[bool, doc("False for everybody if a computer player won.")]
    shuffles: bool
    left: Annotated[bool, doc("Resigned, or left the seat to a stand-in. All who did have the last place.")]


class GroupResult(Struct):
    """A game that counts in a group's standings."""

    id: int
    game: GameName
    real: Annotated[bool, doc("It was played at the real table.")]
    day: Annotated[date, doc("For a game on the site, that of its end in the group's time zone.")]
    created: Annotated[Time, doc("When it ended on the site, or was entered.")]
    places: list[ResultPlace]
    computers: Annotated[int, doc("How many seats are left out of the `places`.")]
    game_id: Annotated[int | None, doc("Of the game on the site, if you may see it.")]
    entered_by: str | None
    changed_by: Annotated[str | None, doc("Who last corrected it.")]
    may_change: bool


def listed(
    user: User,
    group: Group,
    member: Member | None,
    selection: Selection = EVERYTHING,
    wanted: paging.Wanted = paging.FIRST,
    among: Iterable[int] = (),
) -> paging.Page[GroupResult]:
    """Return a page of results, the latest first, in which all the players `among` took part."""
    results = _loaded(user).filter(selection.of(group))
    for player_id in among:
        results = results.filter(places__player=player_id)
    return paging.page(results, ["-day"], wanted).map(lambda result: _shown(result, member))


def one(user: User, group: Group, member: Member | None, result_id: int) -> GroupResult:
    if not (result := _loaded(user).filter(group=group, pk=result_id).first()):
        raise gone()
    return _shown(result, member)


def gone() -> Problem:
    return Problem("not_found", _("This game isn't among the group's results. It may have been deleted."))


def may_change(result: Result, member: Member | None) -> bool:
    return bool(result.real and member and (member.organiser or member.user_id == result.entered_by_id))


def _loaded(user: User) -> QuerySet[Result]:
    for_outsiders = Q(private=False) | Q(seats__user=user) | Q(invited=user)
    return (
        Result.objects.select_related("entered_by", "changed_by")
        .annotate(open_to_outsider=Exists(Game.objects.filter(for_outsiders, pk=OuterRef("game"))))
        .prefetch_related(
            Prefetch("places", Place.objects.order_by("place", "pk")),
            Prefetch("places__player", players.with_roles(Player.objects.all())),
        )
    )


def _shown(result: Result, member: Member | None) -> GroupResult:
    return GroupResult(
        id=result.pk,
        game=result.kind,
        real=result.real,
        day=result.day,
        created=result.created,
        places=[_shown_place(each) for each in result.places.all()],
        computers=result.computers,
        game_id=result.game_id if member or vars(result)["open_to_outsider"] else None,
        entered_by=_name(result.entered_by) if result.real else None,
        changed_by=_name(result.changed_by) if result.changed else None,
        may_change=may_change(result, member),
    )


def _shown_place(place: Place) -> ResultPlace:
    player, points = players.shown(place.player), round(place.points, 1)
    return ResultPlace(player, place.place, points, place.won, place.shuffles, place.left)


def _name(user: User | None) -> str:
    return user.username if user else _("Former player")
