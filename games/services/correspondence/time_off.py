"""A player's quiet hours and vacations."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from typing import Annotated

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.models import User
from games.engine.shapes import doc
from games.models import Game, Pace, Status
from games.problems import Problem, bad_request
from games.services import announce
from games.services.play import waking
from games.services.shapes import Time
from games.services.timing.pauses import Pauses
from games.services.timing.timers import Timers

MOST_QUIET_HOURS = 12
VACATION_DAYS = 30
"""For each calendar year, by UTC. A vacation counts in the year in which it starts."""

_DAY = timedelta(days=1)
_FIELDS = ("quiet_from", "quiet_until", "vacation_from", "vacation_until", "vacation_days_taken")

TimeOfDay = Annotated[str, Meta(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["22:00"])]


class QuietHours(Struct, rename={"start": "from"}):
    """In your time zone."""

    start: TimeOfDay
    until: TimeOfDay


class TimeOff(Struct):
    """When your clocks stand still in games by correspondence."""

    time_zone: str
    quiet_hours: QuietHours | None
    vacation_until: Time | None
    vacation_days_left: int
    vacation_days: Annotated[int, doc("For each calendar year.")]
    on_earlier_hours: Annotated[
        list[int], doc("The games whose running clock has followed three changes, and keeps to the third.")
    ]


def describe(user: User) -> TimeOff:
    now, quiet = timezone.now(), shown_quiet_hours(user.quiet_from, user.quiet_until)
    vacation = user.vacation_end(now), _days_left(user, now), VACATION_DAYS
    return TimeOff(user.time_zone, quiet, *vacation, on_earlier_hours(user))


def shown_quiet_hours(start: time | None, end: time | None) -> QuietHours | None:
    return QuietHours(f"{start:%H:%M}", f"{end:%H:%M}") if start and end else None


def on_earlier_hours(user: User) -> list[int]:
    """The games in which the player's running clock no longer follows their quiet hours."""
    rows, quiet = _waiting(user).order_by("pk"), Pauses.of(user).quiet
    return [
        game_id
        for game_id, letter, stored in rows.values_list("pk", "seats__letter", "timers")
        if Timers.load(stored).keeps_other_hours(letter, quiet)
    ]


def set_quiet_hours(user: User, start: time | None, end: time | None) -> None:
    """Set the quiet hours to both times, or with neither turn them off."""
    check_quiet_hours(start, end)
    with _changing(user):
        user.quiet_from, user.quiet_until = start, end


def check_quiet_hours(start: time | None, end: time | None) -> None:
    if bool(start) != bool(end):
        raise bad_request("until" if start else "from", _("Quiet hours need a start and an end."))
    if start and end:
        minutes = ((end.hour - start.hour) * 60 + end.minute - start.minute) % (24 * 60)
        if not 0 < minutes <= MOST_QUIET_HOURS * 60:
            text = _("Quiet hours last from a minute to %s hours.")
            raise bad_request("until", text % MOST_QUIET_HOURS)


def start_vacation(user: User, days: int) -> None:
    with _changing(user):
        now = timezone.now()
        if user.vacation_end(now):
            raise Problem("on_vacation")
        left = _days_left(user, now)
        if not left:
            raise bad_request("days", _("You have no vacation days left this year."))
        if not 1 <= days <= left:
            raise bad_request("days", _("Choose from 1 to the %s that you have left this year.") % left)
        user.vacation_days_taken = VACATION_DAYS - left + days
        user.vacation_from, user.vacation_until = now, now + days * _DAY
        _announce_vacation(user)


def end_vacation(user: User) -> None:
    """End the vacation, and give back the days that haven't begun. The first has always begun."""
    with _changing(user):
        now = timezone.now()
        if user.vacation_from and (end := user.vacation_end(now)):
            begun = max(1, math.ceil((now - user.vacation_from) / _DAY))
            user.vacation_days_taken -= (end - user.vacation_from).days - begun
            user.vacation_until = now
            _announce_vacation(user)


def move_deadlines(user: User) -> None:
    """Let the player's running clocks follow a change of their time zone."""
    waking.wake_all(waking.make_due(_waiting(user)))


def _days_left(user: User, now: datetime) -> int:
    this_year = user.vacation_from and user.vacation_from.year == now.year
    return VACATION_DAYS - (user.vacation_days_taken if this_year else 0)


def _waiting(user: User) -> QuerySet[Game]:
    return Game.objects.filter(pace=Pace.CORRESPONDENCE, seats__user=user, seats__deadline__isnull=False)


def _announce_vacation(user: User) -> None:
    """Announce a vacation in all the player's games, also where no deadline moves."""
    games = Game.objects.filter(pace=Pace.CORRESPONDENCE, seats__user=user).exclude(status=Status.FINISHED)
    for game_id in games.values_list("pk", flat=True):
        announce.look_again(game_id)


@contextmanager
def _changing(user: User) -> Iterator[None]:
    """Lock the account, so that no day is spent twice. Afterwards save it, and move its deadlines."""
    with transaction.atomic():
        # A full lock would hold up a move that writes a notice to the player, while this waits for its game.
        user.refresh_from_db(fields=_FIELDS, from_queryset=User.objects.select_for_update(no_key=True))
        yield
        user.save(update_fields=_FIELDS)
        games = waking.make_due(_waiting(user))
    waking.wake_all(games)
