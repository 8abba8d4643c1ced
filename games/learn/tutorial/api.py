"""The tutorial's routes. They need no login, and store nothing."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.inputs import Input
from games.api.router import Call, Router
from games.engine import PRESETS, Json, Refusal
from games.learn.tutorial import shapes
from games.learn.tutorial.attempt import Attempt
from games.learn.tutorial.by_game import COURSES
from games.problems import Problem
from games.services import limits, variants

MOST_MOVES = 10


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
def course(call: Call, game: str) -> shapes.Course:
    """List the lessons of a game."""
    lessons = [
        shapes.LessonName(name, _(lesson.title), len(lesson.steps))
        for name, lesson in COURSES[game].lessons.items()
    ]
    return shapes.Course(lessons, variants.cards(PRESETS[game]))


@route("POST", "tutorial/<slug:game>/<slug:lesson>/", answer=shapes.LessonAnswer, body=shapes.LessonMoves)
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
