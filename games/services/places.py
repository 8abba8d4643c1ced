"""The places of a finished game, as ratings and standings count them."""

from collections.abc import Collection
from typing import NamedTuple

from games.engine import Json
from games.models import Game, Seat


class Counted(NamedTuple):
    seat: Seat
    place: int
    """From 1. All who left have the last."""
    left: bool
    """Its player resigned, or a stand-in held the seat when it went out or the game ended."""


def counts(game: Game) -> bool:
    """Return whether the game has ended with a winner, and isn't void."""
    return bool(game.result and game.result["winner"] and not game.void)


def counted(game: Game) -> list[Counted]:
    """Return the seats from the first to the last, or none if the game doesn't count."""
    if not counts(game):
        return []
    seats, resigned = {seat.letter: seat for seat in game.taken_seats}, game.snapshot["state"]["resigned"]
    left = {letter for letter, seat in seats.items() if letter in resigned or seat.held_by_computer}
    order = with_last(game.result, left)["places"]
    return [
        Counted(seats[letter], len(order) if letter in left else place, letter in left)
        for place, letter in enumerate(order, start=1)
    ]


def with_last(result: Json, left: Collection[str]) -> Json:
    """Return the result with these seats behind all others."""
    order = sorted(result["places"], key=left.__contains__)
    if not (left and result["winner"]):
        return result | {"places": order}
    return result | {"places": order, "winner": order[0], "loser": order[-1]}


def puts_leavers_last(game: Game) -> bool:
    """Return whether the game's places count for a rating or a group, so that a stand-in can't win one."""
    return game.rated or bool(game.group_id)


def gone_out(game: Game, out: list[str]) -> list[str]:
    """Return those of the seats that are out whose places are certain, the best first."""
    return [seat for seat in out if not (puts_leavers_last(game) and game.has_stand_in(seat))]
