"""The headers of RFC 8030: how a push service is to treat a message, and when it wants another try."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date_safe

from games.community.notices import group_news
from games.community.notices.models import Notice, Subscription, Topic
from games.models import Pace

USUAL_LIFE = timedelta(days=1)
"""Of news that has no deadline."""
LONGEST_LIFE = timedelta(days=28)
"""The most that Google's service takes."""
SOON = timedelta(hours=1)
LONGEST_WAIT = timedelta(days=1)


def for_message(subscription: Subscription, notices: Sequence[Notice], now: datetime) -> dict[str, str]:
    """Return a message's headers. A service holds it while any of its news can still be acted on."""
    life = min(max(_end(notice, now) for notice in notices) - now, LONGEST_LIFE)
    return {
        # With 0, a device that is just reconnecting would miss it.
        "TTL": str(max(1, int(life.total_seconds()))),
        "Urgency": _urgency(notices, now),
        "Topic": _topic(subscription, notices),
    }


def retry_time(retry_after: str, now: datetime) -> datetime | None:
    """The time that a `Retry-After` names, in seconds or as a date. None if it is neither."""
    value = retry_after.strip()
    if value.isascii() and value.isdigit():
        return now + timedelta(seconds=min(float(value), LONGEST_WAIT.total_seconds()))
    date = parse_http_date_safe(value)
    return min(datetime.fromtimestamp(date, UTC), now + LONGEST_WAIT) if date else None


def _end(notice: Notice, now: datetime) -> datetime:
    """Return when a notice is of no more use."""
    end = None
    if not notice.game:
        told = group_news.told(notice)
        end = told.until if told else now
    elif notice.topic in (Topic.INVITED, Topic.DECLINED):
        # An open game is woken to be deleted.
        end = notice.game.wake_at
    elif notice.topic in (Topic.WAITED, Topic.HURRY) and (seat := notice.game.seat_of(notice.player)):
        end = seat.deadline
    return end or now + USUAL_LIFE


def _urgency(notices: Sequence[Notice], now: datetime) -> str:
    """Return `high`, which wakes a sleeping phone, `normal`, or `low`, which may wait for power or Wi-Fi."""
    calls = [notice for notice in notices if notice.topic not in (Topic.OVER, Topic.OUT, Topic.DECLINED)]
    if any(
        notice.topic in (Topic.HURRY, Topic.CALLED)
        or (notice.game and notice.game.pace == Pace.LIVE)
        or _end(notice, now) <= now + SOON
        for notice in calls
    ):
        return "high"
    return "normal" if calls else "low"


def _topic(subscription: Subscription, notices: Sequence[Notice]) -> str:
    """Return the header by which a message replaces a held one about the same matters.

    The service can read it, so it is a keyed hash: nobody learns who plays with whom. Apple decodes it as
    base64, which 32 hex digits always are.
    """
    matters = sorted({str(notice.game_id or (notice.topic, notice.about)) for notice in notices})
    return salted_hmac("push topic", f"{subscription.endpoint} {matters}", algorithm="sha256").hexdigest()[
        :32
    ]
