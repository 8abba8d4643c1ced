"""Courses, lessons and steps. Positions and moves are written as in a case (docs/clients/cases.md)."""

from collections.abc import Callable

from msgspec import Struct

from games.engine import AnyTable, Move
from games.formats.cases.format import Case, read_line

LEARNER = "A"


class Step(Struct, frozen=True, kw_only=True):
    """One move of the learner's. In a sentence, `%(B)s` stands for the name of seat B."""

    before: tuple[str, ...] = ()
    """What the others do first. `settle` closes the window."""
    say: str
    move: str
    """Without the seat. A key that it leaves out is the learner's to choose."""
    without: tuple[str, ...] = ()
    """Keys that would make it another move."""
    astray: str = ""
    """Why another move is worse, where the rules allow one that is."""

    @property
    def wanted(self) -> Move:
        return _sorted(read_line(f"{LEARNER} {self.move}", [LEARNER]).move or {})

    def is_met_by(self, move: Move) -> bool:
        return self.wanted.items() <= _sorted(move).items() and move.keys().isdisjoint(self.without)


class Lesson(Struct, frozen=True, kw_only=True):
    title: str
    position: Case
    prepare: Callable[[AnyTable], None] | None = None
    """Sets up what a case can't say."""
    steps: tuple[Step, ...]
    after: tuple[str, ...] = ()
    """What the others do after the last step."""
    summary: str


class Course(Struct, frozen=True, kw_only=True):
    label: str
    cover_cards: str
    """Card ids between spaces, like `finale_cards`. Both only decorate a page."""
    finale_cards: str
    lessons: dict[str, Lesson]
    """By name, in the order in which they are played."""


def _sorted(move: Move) -> Move:
    return move | {"cards": sorted(move["cards"])} if "cards" in move else move
