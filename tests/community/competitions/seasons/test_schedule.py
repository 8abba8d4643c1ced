from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from games.community.competitions.seasons.schedule import next_round

BERLIN = ZoneInfo("Europe/Berlin")


def test_an_hour_that_is_skipped_or_doubled_gets_one_round_and_shifts_no_other():
    rhythm = datetime(2025, 3, 28, 2, 30, tzinfo=BERLIN).astimezone(UTC)
    rounds = [rhythm]
    for _ in range(220):
        rounds.append(next_round(rounds[-1], rhythm, 1, BERLIN.key))
    local = [each.astimezone(BERLIN) for each in rounds]
    assert [each.date() for each in local] == [local[0].date() + timedelta(days) for days in range(221)]
    assert [f"{each:%d.%m. %H:%M}" for each in local if each.hour != 2] == ["30.03. 03:30"]


def test_a_late_round_keeps_the_rhythm_but_leaves_half_the_time():
    rhythm = datetime(2025, 1, 1, 18, tzinfo=UTC)
    assert next_round(rhythm + timedelta(days=3), rhythm, 7, "UTC") == rhythm + timedelta(days=7)
    assert next_round(rhythm + timedelta(days=4), rhythm, 7, "UTC") == rhythm + timedelta(days=14)
