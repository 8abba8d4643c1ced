"""A learner at a lesson's table. It is set up anew for each request, from the moves made so far."""

from typing import Literal

from django.utils.translation import gettext as _

from games.engine import Event, Json, Move, Seat
from games.formats.cases.format import read_line
from games.formats.cases.position import set_up
from games.formats.cases.referee import settle
from games.learn.tutorial.lesson import LEARNER, Lesson, Step
from games.learn.tutorial.shown import told, view
from games.problems import bad_request
from games.services.lobby.seating import BOT_NAMES
from games.text.hints import hints, preview
from games.text.words import say

Stage = Literal["step", "astray", "done"]

_RETOLD = 2
"""How many events the coach retells after a move that it didn't ask for."""
_NO_NEWS = ("turn", "asked", "chose")


class Sitting:
    """`frames` is what the last move set off, a table at a time. Before any move it is the opening."""

    def __init__(self, lesson: Lesson, learner: str) -> None:
        self.lesson = lesson
        self.table = set_up(lesson.position)
        if lesson.choosing:
            self.table.state.chosen = {}
        self.names: dict[Seat, str] = dict(zip(self.table.state.seats, (learner, *BOT_NAMES), strict=False))
        self.stage: Stage = "step"
        self.steps_done = 0
        self.frames: list[Json] = []
        self._seq = 0
        self._show([])
        self._let_others(self.step.before)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.steps_done]

    def make(self, move: Move) -> None:
        """Any legal move happens, but only the step's own leads on. Raises the engine's `Refusal`."""
        if self.stage != "step":
            raise bad_request("moves", _("This lesson is over. Take a move back, or start it again."))
        events = self.table.apply(LEARNER, move)
        self.frames = []
        self._show(events)
        if not self.step.is_met_by(move):
            self.stage = "astray"
            self._show_settled()
        elif self.steps_done + 1 < len(self.lesson.steps):
            self.steps_done += 1
            self._let_others(self.step.before)
        else:
            self.stage = "done"
            self._let_others(self.lesson.after)

    def preview(self, move: Move) -> Json:
        return {"at": str(self.table.moment), **preview(self.table, LEARNER, move, self.names)}

    def as_json(self) -> Json:
        """Only the last frame of a step can be played on."""
        playing = self.stage == "step"
        *passing, last = self.frames
        return {
            "frames": [*map(_to_watch, passing), last if playing else _to_watch(last)],
            "hints": hints(self.table, LEARNER, self.names) if playing else {},
            "coach": {
                "stage": self.stage,
                "steps_done": self.steps_done + (self.stage == "done"),
                "text": self._words(),
                "move": self.step.wanted if playing else None,
            },
        }

    def _words(self) -> str:
        if self.stage != "astray":
            return say(self.step.say if self.stage == "step" else self.lesson.moral, **self.names)
        advice = (
            say(self.step.astray, **self.names) if self.step.astray else _("But I had another move in mind.")
        )
        return " ".join([_("That's allowed."), *self._news()[-_RETOLD:], advice])

    def _news(self) -> list[str]:
        events = (event for frame in self.frames for event in frame["events"])
        return [event["text"] for event in events if event["text"] and event["type"] not in _NO_NEWS]

    def _let_others(self, script: tuple[str, ...]) -> None:
        for text in script:
            line = read_line(text, self.table.state.seats)
            if line.move:
                self._show(self.table.apply(line.seat, line.move))
            else:
                self._show_settled()

    def _show_settled(self) -> None:
        if events := settle(self.table):
            self._show(events)

    def _show(self, events: list[Event]) -> None:
        self._seq += 1
        shown = view(self.table, self.names, self._seq)
        self.frames.append({"events": told(events, self.names, self._seq), "view": shown})


def _to_watch(frame: Json) -> Json:
    return frame | {"view": frame["view"] | {"offers": []}}
