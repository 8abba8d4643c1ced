"""What a variant makes of a number: its points, and an effect. Its cards stay numbers in all else."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from games.engine.mad.blanks import DESIGNS
from games.engine.mad.cards import CARDS, Card, Rows
from games.engine.mad.effect import Hits
from games.engine.shapes import one_of

MOST_POINTS = 99
NUMBER_DESIGNS = {name: design for name, design in DESIGNS.items() if not design.wild_only}
"""A number can have any effect that a coloured new card can."""
NUMBER_CARDS = {
    str(number): [card for card, row in CARDS.items() if row.colour and row.number == number]
    for number in range(10)
}
"""By face. The Purple 7 is a 7 among 7s, but the Murks 3 has no colour, and stays what it is."""


class Number(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The rules of one number, in all its colours."""

    points: int | None = None
    """None for as many as its face says."""
    effect: Annotated[str, one_of(["", *NUMBER_DESIGNS])] = ""
    """Empty for none."""
    amount: int = 1
    hits: Hits = "target"
    """Whom it is aimed at, where its design leaves a choice."""


def with_numbers(rows: Rows, numbers: Mapping[str, Number]) -> Rows:
    """These rows, with those of the numbers changed."""
    changed = {
        card: _row(rows[card], face, number)
        for face, number in numbers.items()
        for card in NUMBER_CARDS[face]
    }
    return {**rows, **changed} if changed else rows


def _row(plain: Card, face: str, number: Number) -> Card:
    row = plain if number.points is None else replace(plain, points=number.points)
    if not number.effect:
        return row
    of_design = NUMBER_DESIGNS[number.effect].row_for(number.hits)
    return replace(row, kind=face, new=True, effect=number.effect, amount=number.amount, **of_design)
