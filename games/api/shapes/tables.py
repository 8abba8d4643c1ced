"""What lies on the table, in both games."""

from typing import Annotated, Literal

from msgspec import Struct

from games.api.shapes import UNSET, Card, Maybe, Seat, Shape, doc, named
from games.api.shapes.moves import Colour, Direction, MoveKeys, Weekday

Wait = Literal["turn", "window", "question", "look"]
Laying = Literal["play", "blitz", "defend"]
Source = Annotated[str, doc("A seat, `stock`, `pile` or `mix`.")]
QuestionKind = Literal[
    "face_up", "give", "pick", "swap", "throw", "colour", "last_call", "factor", "duty", "demand"
]


class Question(Struct):
    """What the awaited seats must do beyond an ordinary turn."""

    kind: QuestionKind
    text: str
    effect: Maybe[Annotated[str, doc("The effect that asks.")]] = UNSET
    source: Maybe[Source] = UNSET
    to: Maybe[Annotated[Seat | None, doc("Who gets the cards.")]] = UNSET
    amount: Maybe[int] = UNSET
    card: Maybe[Annotated[Card | None, doc("The card that is thrown for.")]] = UNSET
    several: Maybe[Annotated[bool, doc("The seat has more than one hand to choose from.")]] = UNSET
    seats: Maybe[Annotated[list[Seat], doc("In a last call: those without cards.")]] = UNSET
    colour: Maybe[Colour | None] = UNSET


class Forecast(Shape):
    """One thing that happens if nobody answers."""

    effect: Annotated[str, doc("Such as `draw`, `skip`, `give`, `swap` or `nothing`.")]
    seat: Annotated[Seat | None, doc("Whom it happens to, or who brings it about if it happens to several.")]
    hits: Annotated[list[Seat], doc("Its victims, and those whose hand it lets another seat see.")]
    text: str
    card: Maybe[Card] = UNSET
    amount: Maybe[Annotated[int, doc("Never more cards than there are.")]] = UNSET
    due: Maybe[Annotated[int, doc("What the amount would be if there were enough cards.")]] = UNSET
    at_most: Maybe[Annotated[bool, doc("A hand has fewer, or a choice or throw can leave fewer.")]] = UNSET
    total: Maybe[Annotated[int, doc("Of `collect`: the cards from all hands together.")]] = UNSET
    one_way: Maybe[
        Annotated[bool, doc("Of a `swap` among three or more: `seat` gets the hand of `from`.")]
    ] = UNSET
    terms: Maybe[Annotated[list[list[str | int]], doc("How what is due came about.")]] = UNSET
    from_: Maybe[Annotated[str, doc("The seat on the other side.")]] = UNSET
    picker: Maybe[Annotated[Seat | None, doc("Who picks the cards.")]] = UNSET
    colour: Maybe[Colour | None] = UNSET
    seats: Maybe[list[Seat]] = UNSET
    value: Maybe[Annotated[str, doc("The direction, day, seat or card that the effect names.")]] = UNSET
    power: Maybe[Annotated[bool, doc("The number that is wanted will be an exponent.")]] = UNSET


class Preview(Struct):
    """What a move would do if nobody answered."""

    at: str
    text: str
    forecast: Annotated[list[Forecast], doc("Empty in Shithead.")]


class _Table(Struct, tag_field="game", kw_only=True):
    you: Annotated[Seat | None, doc("The seat that this is shown to.")]
    phase: Wait | Literal["over"]
    asked: Annotated[list[Seat], doc("The seats waited for.")]
    dealer: Seat
    direction: Direction
    stock: Annotated[int, doc("Its number of cards.")]
    out: Annotated[list[Seat], doc("In the order in which they went out.")]
    resigned: list[Seat]
    question: Question | None
    stalled: Maybe[Annotated[bool, doc("Play has long brought the end no nearer. No rule changes.")]] = UNSET


class MadSeat(Struct):
    cards: Annotated[int, doc("The number in hand.")]
    open: Annotated[list[Card] | None, doc("The hand, if it lies open.")]
    skips: Annotated[int, doc("Turns still to miss.")]
    barred: Annotated[bool, doc("From blitzing.")]
    banned: Annotated[int, doc("Rounds without specials.")]
    demands: Annotated[list[Colour], doc("Colours to make, the next first.")]


class PileCard(Shape):
    card: Card
    as_: Annotated[Card | None, doc("What a Ba stands for.")]
    seat: Annotated[Seat | None, doc("Who laid it.")]


class ChainCard(PileCard):
    """A card whose action is pending."""

    verb: Laying
    keys: MoveKeys
    void: Annotated[bool, doc("A later card has cancelled it.")]


class Look(Struct):
    """What you see while you look through Na gut."""

    cards: list[Card]


class MadTable(_Table, tag="mad"):
    """The table in MAD."""

    seats: dict[Seat, MadSeat]
    pile: Annotated[list[PileCard], doc("The top 12 cards, bottom first.")]
    pile_size: int
    colour: Annotated[Colour | None, doc("What the next card must match.")]
    number: Annotated[int | None, doc("What it can match instead.")]
    free: Annotated[Colour | None, doc("The colour that Wüll einer has freed.")]
    weekday: Annotated[Weekday, doc("The day that counts.")]
    spoiled: list[Card]
    chain: Annotated[list[ChainCard], doc("Oldest first.")]
    forecast: list[Forecast]
    drawn: Annotated[Card | None, doc("The card that you have just drawn and may play.")]
    look: Look | None


class ShitheadSeat(Struct):
    cards: Annotated[int, doc("The number in hand.")]
    up: Annotated[list[Card], doc("The face-up cards.")]
    down: Annotated[list[int], doc("The slots that still hold a face-down card, from 1.")]
    open: Maybe[Annotated[list[Card], doc("The hand. Only in positions for `all`.")]] = UNSET
    blind: Maybe[Annotated[list[Card], doc("The cards in `down`. Only in positions for `all`.")]] = UNSET


class ToBeat(Struct):
    card: Card
    lower: Annotated[bool, doc("The next card must go lower, not higher.")]
    strict: Maybe[Annotated[bool, doc("An equal card won't do.")]] = UNSET


class ShitheadTable(_Table, tag="shithead"):
    """The table in Shithead."""

    seats: dict[Seat, ShitheadSeat]
    pile: Annotated[list[Card], doc("From bottom to top.")]
    to_beat: Annotated[ToBeat | None, doc("Null if anything goes.")]
    chosen: Annotated[list[Card], doc("Your own face-up cards, until all have chosen.")]
    next: Maybe[Annotated[Seat, doc("In a window: the seat that is on turn after it.")]] = UNSET


Table = Annotated[MadTable | ShitheadTable, named("Table", "What lies on the table. Go by `game`.")]
