"""The order of a cup's players. Plain Python: players are numbers, and the lower signed up first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

DIGITS = 6
"""Three thirds must tie with a whole."""


class Result(NamedTuple):
    player: int
    place: int | None
    points: float


class Line(NamedTuple):
    player: int
    points: float
    opponents: float
    """The mean of the points of those whom the player has met. A sum would favour larger tables."""
    wins: int
    """A bye is none."""


def after_swiss(players: Iterable[int], tables: Iterable[Sequence[Result]]) -> list[Line]:
    """Rank by points, then by the opponents' points, by tables won, and by who signed up first."""
    points, wins, met = defaultdict[int, float](float), Counter[int](), defaultdict[int, list[int]](list)
    for table in tables:
        for result in table:
            points[result.player] += result.points
            wins[result.player] += result.place == 1
            met[result.player] += [other.player for other in table if other != result]
    lines = [
        Line(
            player,
            round(points[player], DIGITS),
            round(fmean([points[other] for other in met[player]] or [0]), DIGITS),
            wins[player],
        )
        for player in players
    ]
    return sorted(lines, key=lambda line: (-line.points, -line.opponents, -line.wins, line.player))


def after_final(swiss: Sequence[Line], places: Mapping[int, int | None]) -> list[Line]:
    """Put the finalists first, by their `places`. Where those are equal or missing, the Swiss order holds.

    A finalist with no place comes behind those who have gone out, and ahead of the last.
    """
    unplaced = len(places) - 0.5
    return sorted(swiss, key=lambda line: (line.player not in places, places.get(line.player) or unplaced))
