"""A learner's attempt at a lesson. It is set up anew for each request, from the moves made so far."""

from typing import Literal

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from games.bots.harm import harmful_cards
from games.engine import Event, Json, Move, Seat
from games.formats.cases.format import read_line
from games.formats.cases.position import set_up
from games.formats.cases.referee import settle
from games.learn.tutorial.lesson import LEARNER, Lesson, Step
from games.problems import bad_request
from games.services.lobby.seating import BOT_NAMES
from games.text.events import event_text
from games.text.table import hints, preview, table_with_texts
from games.text.variants import variant_title
from games.text.words import say

Stage = Literal["step", "astray", "done"]

_EVENTS_RETOLD = 2
"""How many events the coach retells after a move that it didn't ask for."""
_NO_NEWS = ("turn", "asked", "chose")


class Attempt:
    """Plays a lesson. `frames` has a view for each thing that the last move, or the opening, set off."""

    def __init__(self, lesson: Lesson, learner: str) -> None:
        self.lesson = lesson
        self.table = set_up(lesson.position)
        if lesson.prepare:
            lesson.prepare(self.table)
        self.names: dict[Seat, str] = dict(zip(self.table.state.seats, (learner, *BOT_NAMES), strict=False))
        self.stage: Stage = "step"
        self.steps_done = 0
        self.frames: list[Json] = []
        self._seq = 0
        self._add_frame([])
        self._play_others(self.step.before)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.steps_done]

    def make(self, move: Move) -> None:
        """Make any legal move, though only the step's own leads on. Raises the engine's `Refusal`."""
        if self.stage != "step":
            raise bad_request("moves", _("This lesson is over. Take a move back, or start it again."))
        events = self.table.apply(LEARNER, move)
        self.frames = []
        self._add_frame(events)
        if not self.step.is_met_by(move):
            self.stage = "astray"
            self._settle()
        elif self.steps_done + 1 < len(self.lesson.steps):
            self.steps_done += 1
            self._play_others(self.step.before)
        else:
            self.stage = "done"
            self._play_others(self.lesson.after)

    def preview(self, move: Move) -> Json:
        return {"at": str(self.table.moment), **preview(self.table, LEARNER, move, self.names)}

    def as_json(self) -> Json:
        """Return the API's `LessonState`. Only the last frame of a step has offers."""
        playing = self.stage == "step"
        *earlier, last = self.frames
        return {
            "frames": [*map(_without_offers, earlier), last if playing else _without_offers(last)],
            "hints": hints(self.table, LEARNER, self.names) if playing else {},
            "coach": {
                "stage": self.stage,
                "steps_done": self.steps_done + (self.stage == "done"),
                "text": self._coach_text(),
                "move": self.step.wanted if playing else None,
            },
        }

    def _coach_text(self) -> str:
        if self.stage != "astray":
            return say(self.step.say if self.stage == "step" else self.lesson.summary, **self.names)
        advice = (
            say(self.step.astray, **self.names) if self.step.astray else _("But I had another move in mind.")
        )
        return " ".join([_("That's allowed."), *self._news()[-_EVENTS_RETOLD:], advice])

    def _news(self) -> list[str]:
        events = (event for frame in self.frames for event in frame["events"])
        return [event["text"] for event in events if event["text"] and event["type"] not in _NO_NEWS]

    def _play_others(self, script: tuple[str, ...]) -> None:
        for text in script:
            line = read_line(text, self.table.state.seats)
            if line.move:
                self._add_frame(self.table.apply(line.seat, line.move))
            else:
                self._settle()

    def _settle(self) -> None:
        if events := settle(self.table):
            self._add_frame(events)

    def _add_frame(self, events: list[Event]) -> None:
        self._seq += 1
        seen = (event.seen_by(LEARNER) for event in events)
        told = [event | {"text": event_text(event, self.names, LEARNER), "seq": self._seq} for event in seen]
        self.frames.append({"events": told, "view": self._view()})

    def _view(self) -> Json:
        """Return the API's view for the learner. Deadlines, and what only a stored game has, are null."""
        table, names = self.table, self.names
        cards, variant = table.view(LEARNER), table.variant
        here = {"arrived": True, "stand_in": False, "vacation_until": None}
        return {
            **dict.fromkeys(("id", "url", "host", "invite", "expires", "last_move", "secret_hash")),
            **dict.fromkeys(("orders", "ahead", "plan", "going_live", "guard_until", "series", "rematch")),
            **dict.fromkeys(("group", "occasion", "void", "pause", "late_invite")),
            **cards,
            "harmful": harmful_cards(table, LEARNER, cards),
            "status": "finished" if table.result else "running",
            "variant": {"name": variant.name, "game": variant.game, "title": variant_title(variant)},
            "options": {},
            "differences": [],
            "pace": "live",
            "private": True,
            "rated": False,
            "held_until": None,
            "skipping": False,
            "paused": False,
            "guests": [],
            "clock": {"guard": 0, "answer": 0, "turn": 0},
            "seats": [{"seat": seat, "name": names[seat], "bot": seat != LEARNER, **here} for seat in names],
            "you": LEARNER,
            "seq": self._seq,
            "at": str(table.moment),
            "table": table_with_texts(cards["table"], names),
            "waiting_for": [{"seat": seat, "deadline": None} for seat in cards["table"]["asked"]],
            "result": msgspec.to_builtins(table.result),
            "now": timezone.now(),
        }


def _without_offers(frame: Json) -> Json:
    return frame | {"view": frame["view"] | {"offers": [], "harmful": []}}
