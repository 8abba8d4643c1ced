"""When a season's rounds are dealt. Times are passed in, and nothing here touches the database."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo


def first_after(time: datetime, rhythm: datetime, days: int, zone: str) -> datetime:
    """Return the first moment after `time` that is a multiple of `days` from `rhythm`, by local clocks."""
    start, step = rhythm.astimezone(ZoneInfo(zone)), timedelta(days=days)
    # Adding to a local time keeps its hour. Counted from the start, a skipped hour shifts only one beat.
    beat = (time.astimezone(UTC) - rhythm) // step - 1
    while (found := (start + beat * step).astimezone(UTC)) <= time:
        beat += 1
    return found


def next_round(dealt: datetime, rhythm: datetime, days: int, zone: str) -> datetime:
    """Return when the next round is due. However late this one was, half the usual time lies between."""
    return first_after(dealt + timedelta(days=days) / 2, rhythm, days, zone)
