"""The calendar file, as another library reads it."""

import io
from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from dateutil import rrule, tz
from django.test import Client
from icalendar import Calendar

from games.community.moderation import group_texts
from games.community.nights.models import Night as StoredNight
from tests.community.nights.support import GROUP_NAME, WEEK, Night
from tests.support.local import ok


def text_of(night):
    answer = Client().get(f"/nights/invite/{night.code}/calendar.ics")
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    return answer.text


def event_of(night):
    (event,) = Calendar.from_ical(text_of(night)).events
    return event


def dates_of(night, count):
    lines = text_of(night).split("BEGIN:VEVENT")[1].splitlines()
    rule = "\n".join(line for line in lines if line.startswith(("DTSTART", "RRULE", "EXDATE", "RDATE")))
    return [each.astimezone(UTC) for each in islice(rrule.rrulestr(rule, forceset=True), count)]


def test_its_dates_are_the_sites(people):
    night = Night(people, starts="2025-03-13T20:00:00+01:00")
    ok(night.skip("2025-04-03"))
    shown = [datetime.fromisoformat(each["starts"]) for each in night.seen()["dates"] if not each["skipped"]]
    assert dates_of(night, 7) == shown


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/New_York", "Australia/Sydney", "Asia/Kolkata"])
def test_it_spells_out_its_zone(people, zone):
    night = Night(people)
    StoredNight.objects.update(time_zone=zone)
    spelled = tz.tzical(io.StringIO(text_of(night))).get()
    for day in range(0, 800):
        noon = datetime(2025, 1, 1, 12) + timedelta(days=day)
        assert spelled.utcoffset(noon) == ZoneInfo(zone).utcoffset(noon), noon


def test_changes_keep_the_uid_and_raise_the_sequence(people):
    night = Night(people)
    events = [event_of(night), event_of(night)]
    for change in (lambda: night.change(starts="2025-01-03T19:00:00Z"), lambda: night.skip("2025-01-10")):
        ok(change())
        events.append(event_of(night))
    ok(night.host.post(f"{night.path}end/"))
    events.append(event_of(night))
    assert len({each["uid"] for each in events}) == 1
    assert [each["sequence"] for each in events] == [0, 0, 1, 2, 3]
    assert [each["status"] for each in events[-2:]] == ["CONFIRMED", "CANCELLED"]


def test_an_ended_night_keeps_its_past_dates(people, time):
    night = Night(people)
    time.skip(2 * WEEK)
    ok(night.host.post(f"{night.path}end/"))
    assert [each.day for each in dates_of(night, 9)] == [2, 9]


@pytest.mark.parametrize("name", ['a;b,c:"d" \\n', "C:\\Nacht %2C", "END:VEVENT", "ü🂡" * 30])
def test_a_name_stays_text(people, name):
    night = Night(people, name=name, weekly=False)
    (line,) = [
        each for each in text_of(night).replace("\r\n ", "").split("\r\n") if each.startswith("SUMMARY:")
    ]
    assert line == "SUMMARY:" + name.replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")
    assert "RRULE:FREQ=WEEKLY" not in text_of(night)
    assert GROUP_NAME not in text_of(night)


def test_a_first_date_in_an_hour_that_comes_twice_is_the_right_one(people):
    night = Night(people, starts="2025-10-26T02:30:00+01:00")
    assert dates_of(night, 8) == [datetime.fromisoformat(each["starts"]) for each in night.seen()["dates"]]


def test_a_new_link_and_an_erased_name_make_a_newer_file(people, time):
    night = Night(people)
    ok(night.host.post(f"{night.path}link/"))
    before = event_of(night)
    time.skip(60)
    group_texts.erase(night.group, [f"night-{night.id}"])
    after = event_of(night)
    assert (before["sequence"], after["sequence"], after["summary"]) == (1, 2, f"#{night.id}")
    assert after["dtstamp"].dt - before["dtstamp"].dt == timedelta(seconds=60)


def test_a_change_of_the_clocks_is_named_by_the_hour_before_it(people):
    text = text_of(Night(people))
    assert "DTSTART:20240331T020000\r\nRDATE:20250330T020000," in text
    assert "DTSTART:20241027T030000\r\nRDATE:20251026T030000," in text
