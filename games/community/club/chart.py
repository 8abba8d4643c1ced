"""A rating's history as a line, with one step for each game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from django.utils.translation import ngettext

from games.community.club.ratings import RatingStep

LEFT, RIGHT, TOP, BOTTOM = 42, 312, 12, 132
"""The plot's edges in the picture's own units."""
MOST_BANDS = 4


@dataclass(frozen=True)
class Chart:
    line: str
    end: tuple[int, int]
    grid: list[tuple[int, int]]
    """Each a rating and its height."""
    summary: str
    changes: Sequence[RatingStep]
    """Newest first."""


def chart(changes: Sequence[RatingStep]) -> Chart:
    """Plot `changes`, which are at least one, newest first."""
    values = [changes[-1].before, *(change.after for change in reversed(changes))]
    ticks = _ticks(min(values), max(values))

    def height(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0]))

    points = [
        (round(LEFT + (RIGHT - LEFT) * step / len(changes)), height(value))
        for step, value in enumerate(values)
    ]
    summary = ngettext(
        "From %(first)d to %(last)d in %(count)d game. Highest: %(high)d, lowest: %(low)d.",
        "From %(first)d to %(last)d in %(count)d games. Highest: %(high)d, lowest: %(low)d.",
        len(changes),
    ) % {
        "first": values[0],
        "last": values[-1],
        "count": len(changes),
        "high": max(values),
        "low": min(values),
    }
    line = " ".join(f"{x},{y}" for x, y in points)
    return Chart(line, points[-1], [(tick, height(tick)) for tick in ticks], summary, changes)


def _ticks(low: int, high: int) -> range:
    """Round ratings, at least two, that enclose both."""
    steps = (factor * 10**power for power in count(1) for factor in (1, 2, 5))
    ranges = (range(low // step * step, max(high, low + 1) + step, step) for step in steps)
    return next(ticks for ticks in ranges if len(ticks) <= MOST_BANDS + 1)
