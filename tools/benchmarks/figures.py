"""What a benchmark reports, and the sums behind it."""

import math
import operator
import statistics
from dataclasses import dataclass, field

COMPARISONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


class FailedRun(Exception):
    """Something went wrong during a run, so it has no figure."""


@dataclass
class Figure:
    """One result. With a figure to compare it `against`, the target is one for the ratio."""

    name: str
    value: float
    unit: str
    against: float | None = None
    target: tuple[str, float] | None = None
    details: dict = field(default_factory=dict)

    @property
    def ratio(self):
        return None if self.against is None else self.value / self.against

    @property
    def met(self):
        if not self.target:
            return None
        comparison, bound = self.target
        return COMPARISONS[comparison](self.value if self.against is None else self.ratio, bound)

    def cells(self):
        compared = self.against is not None
        unit = "x" if compared else f" {self.unit}"
        return [
            self.name,
            f"{rounded(self.value)} {self.unit}",
            f"{rounded(self.against)} {self.unit}" if compared else "",
            f"{rounded(self.ratio)}x" if compared else "",
            "{} {:g}{}".format(*self.target, unit) if self.target else "",
            {True: "met", False: "MISSED", None: ""}[self.met],
        ]


def rounded(number):
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def percentile(values, percent):
    """The percentile by nearest rank, so it is always one of the values."""
    if not values:
        raise FailedRun("Nothing was measured. Let it run for longer.")
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def medians(rounds):
    """The median of each figure that the rounds have."""
    return {key: statistics.median(each[key] for each in rounds) for key in rounds[0]}


def with_omitted(times, interval):
    """`times`, plus the waits of the moves that would have been made at each `interval` during a slow one.

    A game that waits for a slow move makes no others, which would flatter the percentiles.
    """
    return [each - interval * step for each in times for step in range(max(1, int(each / interval)))]


def as_table(figures):
    rows = [["Measure", "Ours", "Against", "Ratio", "Target", ""], *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def say(label, details):
    """Prints a line of progress."""
    print(f"{label}: " + ", ".join(f"{name} {rounded(value)}" for name, value in details.items()), flush=True)
