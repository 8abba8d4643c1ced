"""Variants and their cards."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from games.api.shapes import Next, doc
from games.api.shapes.events import Pace
from games.engine.shapes import either

Options = Annotated[dict[str, bool | float | str | None], doc("The rules' options, by name.")]


class Clock(Struct):
    """In seconds."""

    guard: Annotated[float, doc("Every window stays open at least this long.")]
    answer: Annotated[float, doc("The most that a window waits for a seat.")]
    turn: Annotated[float, doc("The most that a turn or question takes.")]


class VariantName(Struct):
    name: Annotated[str, doc("What a new table takes as its `variant`.")]
    game: Literal["mad", "shithead"]
    title: str


class VariantSummary(VariantName):
    """A variant that tables can be opened with."""

    text: str
    min_seats: int
    max_seats: int
    clocks: Annotated[dict[Pace, Clock], doc("What a new table gets, by pace.")]


class VariantList(Struct):
    variants: list[VariantSummary]
    next: Next


class RankArt(Struct):
    """For a card of Shithead."""

    powers: list[str]


class NewCardArt(Struct):
    """For a card that a variant adds to MAD."""

    emblem: Annotated[str, doc("Its picture is `/static/games/emblems/EMBLEM.svg`.")]
    name: str


CardArt = Annotated[
    Any,
    either("CardArt", "What a picture needs beyond the card's id, if anything.", RankArt, NewCardArt, None),
]


class CardDescription(Struct):
    name: str
    text: Annotated[str, doc("What the card does.")]
    copies: int
    points: Annotated[int | None, doc("Null in Shithead.")]
    art: CardArt


Cards = Annotated[dict[str, CardDescription], doc("By card id.")]


class Deck(Struct):
    cards: Cards


class VariantDetails(VariantSummary):
    """A variant with its rules' options and its deck."""

    hand_size: int
    options: Options
    cards: Cards
