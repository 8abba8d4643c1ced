"""The tutorial's routes in the OpenAPI document."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct

from games.engine.moves import OfferJson
from games.engine.shapes import Card, MoveJson, Seat, doc, either
from games.services.shapes import Maybe, Table
from games.services.variants import Cards
from games.services.views.event_types import Event
from games.services.views.hints import Preview
from games.text.hints import Hint


class LessonName(Struct):
    name: str
    title: str
    steps: int


class Course(Struct):
    lessons: list[LessonName]
    cards: Cards


class LessonMoves(Struct, forbid_unknown_fields=True):
    moves: Maybe[Annotated[list[MoveJson], doc("Without `at`.")]] = UNSET
    preview: Maybe[MoveJson] = UNSET


class LessonView(Struct):
    """It has the other keys of a `View` too. What only a stored game has is null, as are deadlines."""

    you: Seat
    seq: int
    at: str
    hand: list[Card]
    offers: list[OfferJson]
    table: Table


class Frame(Struct):
    events: list[Event]
    view: LessonView


class Coach(Struct):
    stage: Annotated[Literal["step", "astray", "done"], doc("`astray` after a move that wasn't asked for.")]
    steps_done: int
    text: str
    move: Annotated[dict[str, Any] | None, doc("The keys that the next move must have.")]


class LessonState(Struct):
    frames: Annotated[list[Frame], doc("What the last move set off, a table at a time.")]
    hints: dict[str, Hint]
    coach: Coach


LessonAnswer = Annotated[
    Any,
    either(
        "LessonAnswer", "The lesson after the moves, or the preview that was asked for.", LessonState, Preview
    ),
]
