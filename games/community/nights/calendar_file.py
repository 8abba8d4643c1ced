"""A night as an iCalendar file, to import or to subscribe to."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from games.community.nights import schedule
from games.community.nights.models import Night

if TYPE_CHECKING:
    from icalendar import Timezone

USUAL_LENGTH = timedelta(hours=3)
YEARS_OF_ZONE = 10
"""For how long a file spells out daylight saving, for calendars that don't know the zone by its name."""


def download(night: Night, url: str) -> HttpResponse:
    """Answer with the file, whose event leads to `url`. Its name holds nothing that a player wrote."""
    disposition = content_disposition_header(True, f"game-night-{night.pk}.ics")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(_file(night, url), content_type="text/calendar; charset=utf-8", headers=headers)


def _file(night: Night, url: str) -> bytes:
    # Loaded late, since most processes never need it.
    from icalendar import Calendar, Event
    from icalendar.prop import vInline, vText

    first = schedule.local(night, night.starts)
    if first.fold and not night.weekly:
        # Of an hour that comes twice, a calendar would take the first.
        first = night.starts.astimezone(UTC)
    event = Event()
    event.add("uid", str(night.uid))
    event.add("sequence", night.sequence)
    event.add("dtstamp", night.changed)
    # The library would take a backslash before an N for a line break.
    escaped = (vText(part).to_ical().decode() for part in night.name.split("\\"))
    event["summary"] = vInline("\\\\".join(escaped))
    event.add("url", url)
    event.add("description", url)
    event.add("dtstart", first)
    event.add("duration", USUAL_LENGTH)
    event.add("status", "CANCELLED" if night.ended and night.ended < night.starts else "CONFIRMED")
    if night.weekly:
        has_run = night.ended and night.ended >= night.starts
        event.add("rrule", {"freq": "weekly"} | ({"until": night.ended} if has_run else {}))
        skipped = set(night.evenings.filter(skipped=True).values_list("day", flat=True))
        if first.fold and first.date() not in skipped:
            skipped.add(first.date())
            event.add("rdate", night.starts.astimezone(UTC))
        for day in sorted(skipped):
            if schedule.start_on(night, day):
                event.add("exdate", datetime.combine(day, first.time(), first.tzinfo))
    calendar = Calendar()
    calendar.add("prodid", "-//madsite//game nights//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    for zone in calendar.get_missing_tzids():
        calendar.subcomponents.insert(0, _zone(zone, first.year, max(first.year, timezone.now().year)))
    return bytes(calendar.to_ical())


@lru_cache(maxsize=100)
def _zone(name: str, first_year: int, this_year: int) -> "Timezone":
    from icalendar import Timezone

    since, until = date(first_year - 1, 1, 1), date(this_year + YEARS_OF_ZONE, 1, 1)
    zone = Timezone.from_tzid(name, first_date=since, last_date=until)
    periods: list[Any] = zone.subcomponents
    for period in periods:
        for onset in (period["dtstart"], *(period["rdate"].dts if "rdate" in period else ())):
            onset.dt -= _skipped_before(onset.dt.replace(tzinfo=ZoneInfo(name)))
    return zone


def _skipped_before(time: datetime) -> timedelta:
    """Return by how much the clocks have just been put forward.

    RFC 5545 names a change by the clock before it, and the library by the clock after it.
    """
    just_before = time - timedelta(seconds=1)
    return max(just_before.astimezone(UTC) - just_before.replace(fold=1).astimezone(UTC), timedelta())
