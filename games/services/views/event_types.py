"""Every type of event, as `history` hands them out. A class's name gives it: `WentOutEvent` is `went_out`.

Events are stored and sent as dicts, so these only declare them, and tests hold them against real games.
"""

import re
from typing import Annotated, Literal, Union

from msgspec import UNSET, Struct

from games.engine.shapes import (
    Card,
    Colour,
    Direction,
    Ending,
    Laying,
    MoveKeys,
    QuestionKind,
    Seat,
    Source,
    Wait,
    Weekday,
    doc,
)
from games.services.shapes import Maybe, PaceName, Time, named

Lasting = Literal["skip", "ban", "demand", "wish", "free"]


def _type(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name.removesuffix("Event")).lower()


class _Event(Struct, tag=_type, rename={"from_": "from", "as_": "as"}, kw_only=True):
    seq: Annotated[int, doc("The move that it belongs to.")]
    text: Annotated[str, doc("Plain text in your language. If it is empty, a log needs no line.")]
    time: Maybe[Annotated[Time, doc("Missing only in the tutorial and from the referee.")]] = UNSET
    prepared: Maybe[Annotated[Literal["order", "ahead"], doc("Yours alone: it was made for you.")]] = UNSET


class _OfASeat(_Event):
    seat: Seat


class _HiddenCards(_OfASeat, kw_only=True):
    count: int
    cards: Maybe[Annotated[list[Card], doc("Only for the seats that may see them.")]] = UNSET


class _FromASeat(_HiddenCards):
    from_: Seat


class _OpenCards(_OfASeat):
    cards: list[Card]


class _OneCard(_OfASeat):
    card: Card


class StartedEvent(_Event):
    """The game begins."""

    dealer: Seat
    secret_hash: Annotated[str, doc("SHA-256 of the secret behind all shuffles.")]
    deals_as: Maybe[Annotated[Literal["loser", "newcomer"], doc("If a series chose the dealer.")]] = UNSET
    previous_game: Maybe[Annotated[int, doc("With `deals_as`: the id of the series' last game.")]] = UNSET


class ShuffledEvent(_Event):
    """Cards are shuffled."""

    what: Literal["deck", "stock", "pile", "hands"]
    count: int
    counter: Annotated[int, doc("The stream of chance that was used.")]


class DealtEvent(_HiddenCards):
    """A seat gets its first hand."""


class DrewEvent(_HiddenCards):
    """A seat draws from the stock."""


class TimedOutEvent(_OfASeat):
    """A seat's clock has run out."""

    during: Wait


class ChoseEvent(_OfASeat):
    """A seat has answered a question."""


class PassedEvent(_OfASeat):
    """A seat passes."""

    during: Literal["turn", "window"]


class SkippedEvent(_OfASeat):
    """A seat misses its turn."""


class TurnedEvent(_Event):
    """The direction of play is set."""

    direction: Direction


class WentOutEvent(_OfASeat):
    """A seat is rid of its cards."""

    place: int


class ResignedEvent(_OfASeat):
    """A seat gives up, and its `count` cards leave the game."""

    count: int


class EndedEvent(_Event):
    """The game is over. The keys are those of a view's `result`."""

    ending: Ending
    places: list[Seat]
    winner: Seat | None
    loser: Seat | None
    points: dict[Seat, int]


class WindowClosedEvent(_Event):
    """A window has closed, and nothing else has changed."""


class StoodInEvent(_OfASeat):
    """A computer player holds a person's seat."""


class ReturnedEvent(_OfASeat):
    """A person takes their seat back."""


class PaceChangedEvent(_Event):
    """The game goes live, or back to correspondence."""

    pace: PaceName
    seat: Annotated[Seat | None, doc("Null if a time-out did it.")]


class FacedUpEvent(_OpenCards):
    """Shithead: a seat's face-up cards show."""


class BeginsEvent(_OfASeat):
    """Shithead: this seat holds the lowest card."""


class PlayedEvent(_OpenCards):
    """Shithead: a seat lays cards."""

    source: Literal["hand", "up"]
    blitz: Maybe[Annotated[bool, doc("It was out of turn.")]] = UNSET
    joins: Maybe[Annotated[bool, doc("The card only joins the pile that is picked up next.")]] = UNSET


class PickedUpEvent(_OpenCards):
    """Shithead: a seat takes the pile."""


class BurnedEvent(_OpenCards):
    """Shithead: the pile leaves the game."""


class GambledEvent(_OneCard):
    """Shithead: a seat tries the top card of the stock."""

    fits: bool
    special_last: Maybe[Annotated[bool, doc("It failed only because it was the last card.")]] = UNSET


class FlippedEvent(GambledEvent, kw_only=True):
    """Shithead: a seat tries a face-down card."""

    slot: int


class TurnedUpEvent(_Event):
    """MAD: the first pile."""

    cards: list[Card]


class TurnEvent(_OfASeat):
    """MAD: a seat's turn begins."""


class LaidEvent(_OneCard):
    """MAD: a seat lays a card."""

    verb: Laying
    as_: Annotated[Card | None, doc("What a Ba stands for.")]
    keys: MoveKeys
    role: Annotated[str, doc("Its effect, such as `draw`, or what it does to the chain, such as `reflect`.")]


class AskedEvent(_Event):
    """MAD: a question opens."""

    kind: QuestionKind
    seats: list[Seat]


class GaveEvent(_FromASeat):
    """MAD: `seat` gets some cards of `from`."""


class HandedEvent(_FromASeat):
    """MAD: `seat` gets the whole hand of `from`."""


class ShownEvent(_FromASeat):
    """MAD: `seat` sees the hand of `from`."""


class PurgedEvent(_HiddenCards):
    """MAD: a seat loses cards from its hand."""


class LookedEvent(_OfASeat):
    """MAD: a seat looks through Na gut. What it saw is in no event."""

    source: Source
    hands: Annotated[list[Seat], doc("Whose cards it sees.")]


class DeclinedEvent(_OfASeat):
    """MAD: a seat turns a swap down."""


class TookEvent(_OpenCards):
    """MAD: a seat takes cards from the pile."""

    back: Annotated[bool, doc("Through Bssss.")]


class BuriedEvent(_OneCard):
    """MAD: a seat puts a card under the pile."""


class MixedEvent(_Event):
    """MAD: hands are mixed, to be dealt anew."""

    seats: list[Seat]
    count: int


class LeftOverEvent(_Event):
    """MAD: the mixed cards don't come out even."""

    count: int
    card: Annotated[Card | None, doc("If it is just one.")]


class ThrewEvent(_Event):
    """MAD: rock, paper, scissors for a card that is left over."""

    throws: dict[Seat, Literal["rock", "paper", "scissors"]]


class GotOddCardEvent(_OneCard):
    """MAD: a seat gets a card that was left over."""


class ImposedEvent(_OfASeat):
    """MAD: something lasting is put on a seat."""

    effect: Lasting
    amount: int
    colour: Colour | None


class RelievedEvent(_OneCard):
    """MAD: what `card` had put on a seat is over."""

    effect: Lasting


class OpenedEvent(_OfASeat):
    """MAD: a hand lies open from now on."""


class LiftedEvent(_OfASeat):
    """MAD: an open hand is hidden again."""


class SpoiledEvent(_Event):
    """MAD: a card is spoiled."""

    card: Card
    lying: Annotated[Card, doc("The card that is put beside the pile.")]


class UnspoiledEvent(_Event):
    """MAD: a card works again."""

    card: Card


class WishedEvent(_OfASeat):
    """MAD: a seat wishes a colour."""

    colour: Colour


class WishReturnedEvent(WishedEvent):
    """MAD: a seat's earlier wish holds again."""

    free: Annotated[bool, doc("It frees the colour, as Wüll einer does.")]


class NewDayEvent(_Event):
    """MAD: the table learns what day it is."""

    weekday: Weekday


class WishedDayEvent(NewDayEvent):
    """MAD: a wished day counts from now on."""


class ReopenedEvent(_Event):
    """MAD: a late blitz takes back what followed the last `laid`. The keys are as they are again."""

    direction: Direction
    weekday: Weekday


class RoundGoesOnEvent(_OfASeat):
    """MAD: a late blitz has kept a round of a ban from ending. `seat` is banned for `amount` rounds."""

    amount: int


class LastCallEvent(_Event):
    """MAD: these seats have no cards left, and go out unless somebody answers."""

    seats: list[Seat]


class CountedEvent(_Event):
    """MAD: the hands are counted. `seat` and `card` are set if a Joker or Antijoker ended the game."""

    points: dict[Seat, int]
    hands: dict[Seat, list[Card]]
    seat: Seat | None
    card: Card | None


class TiedEvent(_OfASeat):
    """MAD: `seats` have equal points. `seat` loses by having ended the game, or by its number of cards."""

    seats: list[Seat]
    by: Literal["ender", "cards"]


class BrokeTieEvent(_OneCard):
    """MAD: a tied seat draws a card, or loses one."""

    drawn: bool
    safe: Maybe[Annotated[bool, doc("That makes exactly 33, so the seat doesn't lose.")]] = UNSET


class LotEvent(_OfASeat):
    """MAD: the lot makes a tied seat the loser."""


EVENTS = tuple(shape for name, shape in dict(vars()).items() if re.fullmatch(r"[A-Z]\w+Event", name))
Event = Annotated[
    Union[EVENTS],  # type: ignore[valid-type]  # noqa: UP007
    named("Event", "Something that has happened. Go by `type`. Of one that you don't know, show the `text`."),
]
