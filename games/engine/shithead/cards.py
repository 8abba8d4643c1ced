"""The ranks, their powers, and what may be laid on a pile."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.moves import CardId

TABLE_CARDS = 3
"""How many cards lie face down before each seat, and how many face up."""
BURNING_ROW = 4


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    free_pickup: bool = False
    ends_at: Literal["first", "last"] = "first"
    max_turns: Annotated[int, Meta(ge=1)] = 2000


class Rank(Struct, frozen=True):
    value: int | None = None
    """None for a card that can always be laid, and on which anything goes."""
    lower: bool = False
    again: bool = False
    burns: bool = False
    invisible: bool = False


RANKS: dict[CardId, Rank] = {
    **{str(value): Rank(value, lower=value == 4) for value in range(1, 11)},
    "invisible": Rank(invisible=True),
    "and": Rank(again=True),
    "star": Rank(burns=True),
}
ORDER = {card: position for position, card in enumerate(RANKS)}


def in_order(cards: list[CardId]) -> list[CardId]:
    return sorted(cards, key=ORDER.__getitem__)


def to_beat(pile: list[CardId]) -> CardId | None:
    """The number that the next card is measured against, seen through invisible cards (S3, S4)."""
    for card in reversed(pile):
        if not RANKS[card].invisible:
            return None if RANKS[card].value is None else card
    return None


def fits(card: CardId, beneath: CardId | None) -> bool:
    value = RANKS[card].value
    if beneath is None or value is None or (bar := RANKS[beneath].value) is None:
        return True
    return value <= bar if RANKS[beneath].lower else value >= bar


def burns(pile: list[CardId]) -> bool:
    """Whether the card just laid clears the pile. Invisible cards don't break a row (S5)."""
    top = pile[-1]
    if RANKS[top].burns:
        return True
    row = 0
    for card in reversed(pile):
        if card == top:
            row += 1
        elif not RANKS[card].invisible:
            break
    return row >= BURNING_ROW
