"""Taking down what a table has earned its players. The caller has locked the competition."""

from collections.abc import Mapping

from django.db.models import Q, QuerySet
from django.dispatch import Signal

from games.community.competitions.models import Competition, Fixture, Outcome
from games.community.results.points import points
from games.engine import Seat
from games.models import Game, Status
from games.services import access

table_ended = Signal()
"""Sent by a competition, with the `fixture` and the seats that `stand_ins` held at its game's end."""


def ended() -> QuerySet[Fixture]:
    """Return the fixtures that wait to be settled, since their games are over or gone."""
    return Fixture.objects.filter(Q(game=None) | Q(game__status=Status.FINISHED), outcome="")


def unsettled(competition: Competition) -> QuerySet[Fixture]:
    return Fixture.objects.filter(round__competition=competition, outcome="")


def settle_ended(competition: Competition) -> None:
    for fixture in ended().filter(round__competition=competition):
        table_ended.send(competition, fixture=fixture, stand_ins=_settle(fixture))


def settle_all(competition: Competition) -> None:
    """Settle the tables that still play too, as they stand. Their games go on."""
    settle_ended(competition)
    for fixture in unsettled(competition):
        _settle(fixture)


def set_places(fixture: Fixture, places: Mapping[Seat, int | None]) -> None:
    """Settle a table. Only the last place can be shared. Seats with no place share those that are free."""
    scores = list(fixture.scores.all())
    size, given = len(scores), [place for place in places.values() if place]
    last = given.count(size)
    between = (len(given) - last + 1 + size - last) / 2
    for score in scores:
        score.place = places.get(score.seat)
        score.points = points(score.place or between, size)
        score.save(update_fields=["place", "points"])
    fixture.outcome = Outcome.PLAYED if 1 in given and len(given) == size else Outcome.VOID
    fixture.save(update_fields=["outcome"])


def _settle(fixture: Fixture) -> list[Seat]:
    """Put all who have left the game last, and the others as far as they are placed. Return its stand-ins."""
    game = access.load(fixture.game_id) if fixture.game_id else None
    if not game:
        set_places(fixture, {})
        return []
    stand_ins = [seat.letter for seat in game.taken_seats if seat.held_by_computer]
    left = {*stand_ins, *game.snapshot["state"]["resigned"]}
    placed = enumerate((seat for seat in _order(game) if seat not in left), start=1)
    set_places(fixture, dict.fromkeys(left, game.size) | {seat: place for place, seat in placed})
    fixture.scores.filter(seat__in=left).update(left=True)
    return stand_ins


def _order(game: Game) -> list[Seat]:
    """Return the seats from the best down. Of a game with no winner, only those that have gone out."""
    if game.result and game.result["winner"]:
        return list(game.result["places"])
    out = sorted((seat.place, seat.letter) for seat in game.taken_seats if seat.place)
    return [letter for _place, letter in out]
