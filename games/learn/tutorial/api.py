"""The tutorial's routes, and their shapes in the OpenAPI document. They need no login, and store nothing."""

from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from msgspec import UNSET, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.inputs import Input
from games.api.router import Call, Router
from games.engine import PRESETS, Json, Refusal
from games.engine.moves import OfferJson
from games.engine.shapes import Card, MoveJson, Seat, doc, either
from games.learn.tutorial.attempt import Attempt
from games.learn.tutorial.by_game import COURSES
from games.problems import Problem
from games.services import descriptions, limits
from games.services.descriptions import Cards
from games.services.shapes import Maybe, Table
from games.services.views.event_types import Event
from games.services.views.hints import Preview
from games.text.table import Hint

MOST_MOVES = 10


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
    harmful: list[Card]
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


class MovesInput(Input):
    moves = serializers.ListField(child=serializers.DictField(), max_length=MOST_MOVES, default=list)
    preview = serializers.DictField(required=False)


class _TutorialCall(Call):
    authentication_classes = permission_classes = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        APIView.initial(self, request, *args, **kwargs)
        limits.spend_by_address(request._request, "tutorial")
        if kwargs["game"] not in COURSES:
            raise Problem("not_found")


route = Router(call=_TutorialCall)


@route("GET", "tutorial/<slug:game>/")
def list_lessons(call: Call, game: str) -> Course:
    """List the lessons of a game."""
    lessons = [
        LessonName(name, _(lesson.title), len(lesson.steps)) for name, lesson in COURSES[game].lessons.items()
    ]
    return Course(lessons, descriptions.cards(PRESETS[game]))


@route("POST", "tutorial/<slug:game>/<slug:lesson>/", answer=LessonAnswer, body=LessonMoves)
def play_lesson(call: Call, game: str, lesson: str) -> Json:
    """Play a lesson.

    Nothing is stored, so send all of the learner's moves so far. With `preview`, the answer says what
    that move would do next.
    """
    if lesson not in COURSES[game].lessons:
        raise Problem("not_found")
    asked: Json = MovesInput.read(call.body())
    attempt = Attempt(COURSES[game].lessons[lesson], learner=_("Rookie"))
    try:
        for move in asked["moves"]:
            attempt.make(move)
        return attempt.preview(asked["preview"]) if "preview" in asked else attempt.as_json()
    except Refusal as refusal:
        raise Problem.of_refusal(refusal) from refusal
