"""The types of the JSON that both games share: moves, results, and the common keys of a `table`.

The engine builds these dicts, and the OpenAPI document is made from the same types. So their docstrings and
`doc`s are published, under the class's name less any `Json` at its end. A game's own keys are in its `view`.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

SUITS = ("red", "green", "blue", "yellow")
COLOURS = (*SUITS, "purple")
DIRECTIONS = ("clockwise", "counter")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
THROWS = ("rock", "paper", "scissors")
LAYING = ("play", "blitz", "defend")
CALLING = ("call", "catch")
VERBS = frozenset({*LAYING, "draw", "pass", *CALLING, "look", "choose", "pickup", "gamble", "flip"})
MAX_MOVE_CARDS = 500
UNIONS: dict[str, tuple[tuple[object, ...], str]] = {}
"""What `either` has declared, by name."""


def doc(description: str) -> Meta:
    return Meta(description=description)


def either(name: str, description: str, *members: object, by: str = "") -> Meta:
    """Publish an `Any` as a named union of dicts, which msgspec itself doesn't take.

    `by` is the key that tells the members apart, if one does.
    """
    UNIONS[name] = members, by
    return Meta(description=description, extra_json_schema={"x-component": name})


def one_of(words: Iterable[str]) -> Meta:
    """Publish a string as an enum. Unlike a `Literal`, it leaves the check to code that can say more."""
    return Meta(extra_json_schema={"enum": sorted(words)})


Seat = Annotated[str, Meta(pattern="^[A-J]$"), one_of("ABCDEFGHIJ")]
Card = Annotated[str, Meta(examples=["red-3"])]
Colour = Annotated[str, one_of(COLOURS)]
Direction = Annotated[str, one_of(DIRECTIONS)]
Weekday = Annotated[str, one_of(WEEKDAYS)]
Laying = Annotated[str, one_of(LAYING)]
Throw = Annotated[str, one_of(THROWS)]
Source = Annotated[str, doc("A seat, `stock`, `pile` or `mix`.")]
Next = Annotated[
    Seat | None,
    doc("Who is on turn after this turn, window or question, if nobody answers. Null if nobody can tell."),
]
Wait = Literal["turn", "window", "question", "look"]
Ending = Literal["out", "count", "stalemate", "max_turns", "resigned", "abandoned", "stopped"]
QuestionKind = Literal[
    "face_up", "give", "pick", "swap", "throw", "colour", "last_call", "factor", "duty", "demand"
]
Worded = Annotated[str, Meta(extra_json_schema={"x-required": True})]
"""A sentence that the engine leaves out. `games.text` adds it, so the API always has it."""

_As = Annotated[Card, doc("What a Ba stands for, or the rank that Shithead's wilds are laid as.")]
_From = Annotated[str, doc("Whose hand is meant, where there are several.")]
# The class syntax can't spell keys that are Python's own words.
_ReservedKeys = TypedDict("_ReservedKeys", {"as": _As, "from": _From}, total=False)


class MoveKeys(_ReservedKeys, total=False):
    """What a player chooses along with a card. An offer says which of these a move needs."""

    colour: Annotated[Colour, doc("The wish.")]
    target: Annotated[Seat | list[Seat], doc("The seat that a card or a catch names. Mischt mal names two.")]
    instead: Annotated[Seat, doc("Re-aiming Mischt mal: the seat that `target` replaces.")]
    direction: Direction
    plain: Annotated[str, one_of(["yes"]), doc("Lays the card without its action.")]
    call: Annotated[str, one_of(["yes"]), doc("Calls “MAD!” with the card that leaves you one.")]
    demand: Annotated[Colour, doc("The colour that Mach mal asks for.")]
    reason: Annotated[str, doc("Why Du Arsch is laid: a player's own text.")]
    weekday: Annotated[Weekday, doc("The day that is wished.")]
    lift: Annotated[Seat, doc("The seat whose open hand is closed again.")]
    unspoil: Annotated[Card, doc("The card that stops being spoiled.")]
    cancel: Annotated[Card, doc("The card whose action is cancelled.")]
    factor: Annotated[int, doc("The number that X-Mal multiplies by.")]
    throw: Throw
    swap: Annotated[str, one_of(["yes", "no"]), doc("After a look: whether to swap hands.")]
    slot: Annotated[int, doc("Shithead: the face-down card to flip, from 1.")]


class MoveJson(MoveKeys):
    """What a seat does. Make one by adding a value for each of an offer's `fields` to its `move`."""

    type: Annotated[str, one_of(VERBS)]
    cards: NotRequired[Annotated[list[Card], Meta(max_length=MAX_MOVE_CARDS)]]


class ResultJson(TypedDict):
    ending: Ending
    places: Annotated[list[Seat], doc("From the first to the last.")]
    winner: Annotated[Seat | None, doc("Null if the game was abandoned or stopped.")]
    loser: Annotated[Seat | None, doc("Who has to shuffle.")]
    points: Annotated[dict[Seat, int], doc("A match's scores. Else empty unless hands were counted.")]


class Question(TypedDict):
    """What the awaited seats must do beyond an ordinary turn."""

    kind: QuestionKind
    text: NotRequired[Worded]
    effect: NotRequired[Annotated[str, doc("The effect that asks.")]]
    source: NotRequired[Source]
    to: NotRequired[Annotated[Seat | None, doc("Who gets the cards.")]]
    amount: NotRequired[int]
    card: NotRequired[Annotated[Card | None, doc("The card that is thrown for.")]]
    thrown: NotRequired[Annotated[dict[Seat, Throw], doc("The last throws, if they didn't settle it.")]]
    round: NotRequired[Annotated[int, doc("With `thrown`: which throw this is, from 2.")]]
    seconds: NotRequired[Annotated[float, doc("Before a look: how long it will last.")]]
    several: NotRequired[Annotated[bool, doc("The seat has more than one hand to choose from.")]]
    seats: NotRequired[Annotated[list[Seat], doc("In a last call: those without cards.")]]
    colour: NotRequired[Colour | None]


class TableJson(TypedDict):
    """The keys that the `table` of every game has."""

    you: Annotated[Seat | None, doc("The seat that this is shown to.")]
    phase: Wait | Literal["over"]
    asked: Annotated[list[Seat], doc("The seats waited for.")]
    dealer: Seat
    direction: Direction
    stock: Annotated[int, doc("Its number of cards.")]
    out: Annotated[list[Seat], doc("In the order in which they went out.")]
    resigned: list[Seat]
    stalled: NotRequired[Annotated[bool, doc("Play has long brought the end no nearer. No rule changes.")]]
