"""What there is to tell of a finished game: what each was left with, who shuffles, and the wildest moment."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated

from django.utils.translation import gettext
from msgspec import Struct

from accounts.models import User
from games import engine
from games.engine import Json, Variant
from games.engine.mad.counting import SAFE_POINTS
from games.engine.shapes import Card, Seat, doc
from games.formats.by_game import BY_GAME
from games.models import Game, Status
from games.problems import Problem
from games.services import packs, places
from games.services.views import parts
from games.services.views.highlight import Highlight, highlight
from games.text.cards import card_points
from games.text.summary import Reader

_RANKED_BY_CARDS = ("out", "stalemate", "max_turns")
"""Without a count, these endings place the seats that are still in by the cards that they have left."""
_COUNTS = ("counted", "deal_ended")


class LeftCard(Struct):
    card: Card
    points: Annotated[int | None, doc("Null unless the hand was counted.")]


class TieBreakCard(Struct):
    card: Card
    points: Annotated[int, doc("Below 0 for a card that the seat lost.")]


class Placing(Struct):
    """How one seat ended."""

    seat: Seat
    place: Annotated[int | None, doc("Null if the game has no winner.")]
    cards: Annotated[list[LeftCard], doc("All that it had left, before any tie-break.")]
    points: Annotated[int | None, doc("The sum of those, if they were counted.")]
    tie_break: list[TieBreakCard]
    safe: Annotated[bool, doc("It has exactly 33 points, and so can't lose the count.")]
    tied: Annotated[bool, doc("Another seat has the same score, or points, or else as many cards.")]


class Summary(Struct):
    """A finished game, as its result page tells it."""

    placings: Annotated[list[Placing], doc("In the order of the result's `places`.")]
    notes: Annotated[list[str], doc("Who ended the game, and what broke each tie.")]
    shuffler: parts.Shuffler
    highlight: Highlight | None


def summary(game: Game, user: User) -> Summary:
    """Sum up a finished game for somebody who may see it."""
    if game.status != Status.FINISHED:
        raise Problem("not_over")
    table, own = engine.load(game.snapshot), game.seat_of(user)
    reader = Reader(game.vocabulary(table.variant), own.letter if own else None)
    ending = _ending(game)
    is_ranked = game.result["winner"] and places.puts_leavers_last(game)
    replaced = [seat.letter for seat in game.taken_seats if is_ranked and seat.held_by_computer]
    tell = _of_match if table.variant.options.get("target_score") else _of_deal
    placings, notes = tell(game.result, table, ending, reader, replaced)
    notes += [gettext("Whoever left their seat to the computer is placed behind the others.")] * bool(
        replaced
    )
    return Summary(placings, notes, parts.shuffler(game), highlight(game, reader))


def _of_deal(
    result: Json, table: engine.AnyTable, ending: list[Json], reader: Reader, replaced: list[Seat]
) -> tuple[list[Placing], list[str]]:
    """Return the placings and the notes. No tie decides the places of the `replaced`."""
    placings = [_placing(seat, result, table, ending) for seat in result["places"]]
    ties = list(_ties([each for each in placings if each.seat not in replaced], result))
    for placing in (each for tie in ties for each in tie):
        placing.tied = True
    by_count = result | {"loser": None} if replaced else result
    return placings, [*_count_notes(ending, by_count, reader), *_tie_notes(ties, result, ending, reader)]


def _of_match(
    result: Json, table: engine.AnyTable, ending: list[Json], reader: Reader, replaced: list[Seat]
) -> tuple[list[Placing], list[str]]:
    """Return the placings, which have the last deal's hands and the match's ties, and a note on each tie."""
    last_deal = result | {"points": _count(ending).get("points", {})}
    placings = [_placing(seat, last_deal, table, ending) for seat in result["places"]]
    staying = [
        each for each in placings if each.place and each.seat not in (*table.state.resigned, *replaced)
    ]
    ties = list(_ties(staying, result))
    for placing in (each for tie in ties for each in tie):
        placing.tied = True
    return placings, [reader.level([each.seat for each in tie], "score") for tie in ties]


def _ending(game: Game) -> list[Json]:
    """Return the public events of the last move, which has any count and its tie-break."""
    return [event for move in packs.moves(game, game.seq - 1) for event in move.seen_by(None)]


def _count(ending: list[Json]) -> Json:
    return next((event for event in ending if event["type"] in _COUNTS), {"hands": {}, "seat": None})


def _points(variant: Variant, card: str) -> int:
    return card_points(variant, card) or 0


def _placing(seat: Seat, result: Json, table: engine.AnyTable, ending: list[Json]) -> Placing:
    variant, counted, points = table.variant, _count(ending)["hands"], result["points"].get(seat)
    if seat in counted:
        cards = [LeftCard(card, _points(variant, card)) for card in counted[seat]]
    else:
        cards = [LeftCard(card, None) for card in BY_GAME[variant.game].cards_left(table, seat)]
    tie_break = [
        TieBreakCard(event["card"], _points(variant, event["card"]) * (1 if event["drawn"] else -1))
        for event in ending
        if event["type"] == "broke_tie" and event["seat"] == seat
    ]
    return Placing(
        seat=seat,
        place=result["places"].index(seat) + 1 if result["winner"] else None,
        cards=cards,
        points=points,
        tie_break=tie_break,
        safe=points is not None and points + sum(each.points for each in tie_break) == SAFE_POINTS,
        tied=False,
    )


def _ties(placings: list[Placing], result: Json) -> Iterator[list[Placing]]:
    """Yield each group of seats that are level on what ranked them, in the order of their places."""
    if result["points"]:
        measures = result["points"]
    elif result["ending"] in _RANKED_BY_CARDS:
        measures = {each.seat: len(each.cards) for each in placings if each.cards}
    else:
        return
    ranked = sorted((each for each in placings if each.seat in measures), key=lambda p: measures[p.seat])
    for _, group in groupby(ranked, key=lambda each: measures[each.seat]):
        if len(tie := list(group)) > 1:
            yield tie


def _count_notes(ending: list[Json], result: Json, reader: Reader) -> Iterator[str]:
    count = _count(ending)
    if count["seat"] and count["card"]:
        yield reader.ended_with(count["seat"], count["card"])
    # Whoever has resigned loses, whatever the count says.
    if result["loser"] not in result["points"]:
        return
    breaks = [event for event in ending if event["type"] in ("tied", "broke_tie", "lot")]
    last: Json = breaks[-1] if breaks else {"type": None}
    if last["type"] == "broke_tie" and any(each["seat"] == result["loser"] for each in breaks):
        yield reader.lost_tie(result["loser"], "drawn" if last["drawn"] else "taken")
    elif last["type"] in ("tied", "lot"):
        yield reader.lost_tie(result["loser"], last.get("by", "lot"))


def _tie_notes(ties: list[list[Placing]], result: Json, ending: list[Json], reader: Reader) -> Iterator[str]:
    """Say what ordered the tied seats. A count's loser is last for a reason of its own."""
    gone_out = {event["seat"] for event in ending if event["type"] == "went_out"}
    for tie in ties:
        level = [each for each in tie if each.seat != result["loser"] and each.seat not in gone_out]
        if len(level) < 2:
            continue
        seats = [each.seat for each in level]
        if not result["points"]:
            yield reader.level(seats, "cards")
        else:
            sizes = {len(each.cards) for each in level}
            yield reader.level(seats, "points" if len(sizes) > 1 else "points and cards")
