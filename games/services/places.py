"""The places of a finished game, as ratings and standings count them."""

from typing import NamedTuple

from games.models import Game, Seat


class Counted(NamedTuple):
    seat: Seat
    place: int
    """From 1. All who left have the last."""
    left: bool
    """Its player resigned, or a stand-in held the seat when it went out or the game ended."""


def counted(game: Game) -> list[Counted]:
    """Return the seats from the first to the last, or none if the game doesn't count."""
    if not game.result or not game.result["winner"]:
        return []
    seats, resigned = {seat.letter: seat for seat in game.taken_seats}, game.snapshot["state"]["resigned"]
    left = {letter for letter, seat in seats.items() if letter in resigned or seat.held_by_computer}
    order = sorted(game.result["places"], key=left.__contains__)
    return [
        Counted(seats[letter], len(order) if letter in left else place, letter in left)
        for place, letter in enumerate(order, start=1)
    ]
