"""The times in which a player's correspondence clocks stand still. Nothing here touches the database."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from accounts.models import User

_DAY = timedelta(days=1)
_NEVER = datetime.max.replace(tzinfo=UTC)


class QuietHours(Struct, frozen=True):
    """A daily pause, by the player's wall clock: a night in which that is changed is longer or shorter."""

    start: time
    end: time
    zone: str

    def on(self, day: date) -> tuple[datetime, datetime]:
        """The start and end of those that begin on `day`. In UTC, where subtracting gives real durations."""
        zone, last_day = ZoneInfo(self.zone), day if self.start < self.end else day + _DAY
        return (
            datetime.combine(day, self.start, zone).astimezone(UTC),
            datetime.combine(last_day, self.end, zone).astimezone(UTC),
        )


class Pauses(Struct, frozen=True, omit_defaults=True):
    """A player's quiet hours and vacation. A vacation always starts at once, so it needs no start."""

    quiet: QuietHours | None = None
    vacation_until: datetime | None = None

    @staticmethod
    def of(user: User) -> "Pauses":
        start, end = user.quiet_from, user.quiet_until
        quiet = QuietHours(start, end, user.time_zone) if start and end else None
        return Pauses(quiet, user.vacation_until)

    def after(self, start: datetime, span: timedelta) -> datetime:
        """When a clock that has `span` left at `start` runs out."""
        stretches = self._stretches(start)
        while True:
            begin, end = next(stretches)
            if span <= end - begin:
                return begin + span
            span -= end - begin

    def between(self, start: datetime, stop: datetime) -> timedelta:
        """For how long a clock runs from `start` to `stop`."""
        total = timedelta()
        for begin, end in self._stretches(start):
            if begin >= stop:
                break
            total += min(end, stop) - begin
        return total

    def until(self, now: datetime) -> datetime | None:
        """When a clock that now stands still goes on. None if it is running."""
        begin, _end = next(self._stretches(now))
        return begin if begin > now else None

    def _stretches(self, start: datetime) -> Iterator[tuple[datetime, datetime]]:
        """The times in which a clock runs, from `start` for ever."""
        at = max(start, self.vacation_until or start).astimezone(UTC)
        if not self.quiet:
            yield at, _NEVER
            return
        day = at.astimezone(ZoneInfo(self.quiet.zone)).date() - _DAY
        while True:
            begin, end = self.quiet.on(day)
            if begin > at:
                yield at, begin
            # Quiet hours that begin in a skipped hour can end before they begin.
            at, day = max(at, begin, end), day + _DAY


NO_PAUSES = Pauses()
