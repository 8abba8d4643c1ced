"""The time that a game allows, and the weekday at its table."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine import WEEKDAYS, Waiting
from games.engine.shapes import doc
from games.problems import bad_request

DAY = 24 * 3600


class Clock(Struct, frozen=True):
    """The time that a game allows, in seconds."""

    guard: Annotated[float, doc("Every window stays open at least this long.")]
    answer: Annotated[float, doc("The most that a window waits for a seat.")]
    turn: Annotated[float, doc("The most that a turn or question takes.")]

    def allowance(self, waiting: Waiting) -> timedelta:
        usual = self.answer if waiting.kind == "window" else self.turn
        return timedelta(seconds=usual if waiting.seconds is None else waiting.seconds)


DEFAULT_CLOCKS = {
    "live": Clock(guard=1.5, answer=10, turn=40),
    "correspondence": Clock(guard=10, answer=DAY, turn=2 * DAY),
}
RANGES = {"guard": (0, 3600), "answer": (0.1, 14 * DAY), "turn": (0.1, 14 * DAY)}
TURN_DAYS = range(1, 15)
"""The usual choice by correspondence."""


def check_pace(pace: str) -> None:
    if pace not in DEFAULT_CLOCKS:
        raise bad_request("pace", _("There is no such pace. Choose one of: %s.") % ", ".join(DEFAULT_CLOCKS))


def choose_clock(pace: str, changes: Mapping[str, float]) -> Clock:
    for name, seconds in changes.items():
        least, most = RANGES[name]
        if not least <= seconds <= most:
            text = _("The clock “%(name)s” takes from %(least)s to %(most)s seconds.")
            raise bad_request(f"clock.{name}", text % {"name": name, "least": least, "most": most})
    return replace(DEFAULT_CLOCKS[pace], **changes)


def weekday_in(time_zone: str, now: datetime) -> str:
    return WEEKDAYS[now.astimezone(ZoneInfo(time_zone)).weekday()]
