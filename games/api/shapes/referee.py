"""What the referee takes and answers."""

from typing import Annotated

from msgspec import Struct

from games.api.shapes import UNSET, Card, Maybe, Seat, doc
from games.api.shapes.events import Event
from games.engine.shapes import Direction, Weekday
from games.formats.cases.format import Case

SeatOrNobody = Annotated[str, doc("A seat, or empty.")]
EXAMPLE = {
    "variant": "mad",
    "seats": "A B C",
    "supply": 5,
    "moves": ["A play wollig target=B colour=blue", "B defend verteidiger colour=red"],
}


class Hearing(Struct, forbid_unknown_fields=True):
    """Send one of the two keys."""

    case: Maybe[Annotated[Case, doc("One case, with the keys of a case file.")]] = UNSET
    toml: Maybe[Annotated[str, doc("The text of a case file.")]] = UNSET


class Outcome(Struct):
    """The position after the last move."""

    turn: SeatOrNobody
    asked: Annotated[list[Seat], doc("Those waited for in a window or a question.")]
    hands: dict[Seat, list[Card]]
    sizes: dict[Seat, int]
    pile: Annotated[list[Card], doc("From bottom to top.")]
    top: Annotated[str, doc("The top card, or empty.")]
    over: bool
    winner: SeatOrNobody
    loser: SeatOrNobody
    out: list[Seat]
    colour: Maybe[Annotated[str, doc("MAD: the colour to match, or empty.")]] = UNSET
    direction: Maybe[Annotated[Direction, doc("MAD only.")]] = UNSET
    weekday: Maybe[Annotated[Weekday, doc("MAD only.")]] = UNSET
    open: Maybe[Annotated[list[Seat], doc("MAD: whose hands lie open.")]] = UNSET
    spoiled: Maybe[Annotated[list[Card], doc("MAD only.")]] = UNSET
    shown: Maybe[Annotated[dict[Seat, list[Seat]], doc("MAD: whose hands each seat has seen.")]] = UNSET
    up: Maybe[Annotated[dict[Seat, list[Card]], doc("Shithead only.")]] = UNSET
    down: Maybe[Annotated[dict[Seat, list[Card]], doc("Shithead only.")]] = UNSET


class RefusedMove(Struct):
    move: Annotated[str, doc("Its line in the case.")]
    code: str
    text: str


class Verdict(Struct):
    """What came of a case. The first three keys are what `manage.py referee --json` prints."""

    case: Annotated[str, doc("Its name in the file, or `case`.")]
    refused: Annotated[list[int], doc("The positions of the refused moves, from 0.")]
    outcome: Outcome
    refusals: Annotated[list[RefusedMove], doc("Why, in the order of `refused`.")]
    failures: Annotated[list[str], doc("Where the case expected something else.")]
    events: Annotated[list[Event], doc("With every private key. Each step that has any takes a `seq`.")]


class Verdicts(Struct):
    cases: list[Verdict]
