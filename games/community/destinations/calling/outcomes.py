"""Noting how a call went, with its notices and its destination.

Each statement stands alone: holding one row while waiting for the next could deadlock with a move.
"""

import logging
from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer
from games.community.destinations.calling.senders import Verdict
from games.community.notices.deciding import timing
from games.community.notices.deciding.queueing import OF_A_WAIT
from games.community.notices.models import Destination, Notice, Off, Outcome, Test, Topic
from games.community.notices.models.destinations import LONGEST_DETAIL
from games.community.notices.sending import outbox, push_headers
from games.community.notices.sending.errors import NotDelivered, Refused

logger = logging.getLogger(__name__)

PATIENCE = timedelta(days=3)
"""For so long a notice is tried, and a destination may fail."""
FEWEST_FAILURES = 20
"""For turning one off. After the site has been down for days, its first try mustn't be its last."""
FAILURES_BEFORE_A_REST = 2
SLOW_SECONDS = 2


def note_success(
    destination: Destination, notices: list[Notice], answer: Answer, now: datetime, breath: timedelta
) -> None:
    for notice in notices:
        outbox.rows([notice]).update(due=None, outcome=Outcome.SENT, closed=now, error="")
    row, slow = _row(destination), answer.seconds > SLOW_SECONDS
    row.update(delivered=now, failures=0, failing_since=None, slow=slow, resting_until=now + breath)
    if _is_test(notices):
        row.filter(off__in=(Off.REFUSED, Off.FAILING)).update(off="")
        row.update(test=Test.ARRIVED)
        # Whoever has mended their server wants to see what was held up.
        outbox.put_back(destination.notices.filter(outcome="", attempts__gt=0), now)


def note_move(destination: Destination, notices: list[Notice], address: Address, now: datetime) -> None:
    """Follow a chat to its new address. If another has led there already, this one would only double it."""
    beside = Destination.objects.filter(user=destination.user, group=destination.group, game=destination.game)
    if any(Address.of(each) == address for each in beside):
        _row(destination).delete()
    else:
        _row(destination).update(sealed=address.seal())
        outbox.put_back(notices, now)


def note_failure(
    destination: Destination, notices: list[Notice], answer: Answer, verdict: Verdict, now: datetime
) -> None:
    error = f"{answer.failure} {answer.status or ''}".strip()
    logger.warning("A call to destination %s failed: %s.", destination.pk, error)
    asked_for = push_headers.retry_time(verdict.retry_after, now)
    for notice in notices:
        is_last = verdict.is_final or verdict.is_gone or _is_test(notices) or _has_had_enough(notice, now)
        failure = Refused(error) if is_last else NotDelivered(error, retry_at=asked_for)
        outbox.note_failure(outbox.rows([notice]), failure)
    row, failures, since = _row(destination), destination.failures + 1, destination.failing_since or now
    # A dead one is tried again once after each rest, however many notices wait for it.
    rests = failures - FAILURES_BEFORE_A_REST
    rest = now + timing.retry_delay(rests) if rests > 0 else now
    if verdict.is_gone:
        row.filter(off="").update(off=Off.REFUSED)
    elif now - since >= PATIENCE and failures >= FEWEST_FAILURES:
        row.filter(off="").update(off=Off.FAILING)
    row.update(
        failure=answer.failure,
        failure_detail=f"{answer.status or ''} {verdict.detail}".strip()[:LONGEST_DETAIL],
        failed=now,
        failures=failures,
        failing_since=since,
        slow=answer.seconds > SLOW_SECONDS,
        resting_until=max(rest, asked_for or now),
        **({"test": Test.FAILED} if _is_test(notices) else {}),
    )


def _has_had_enough(notice: Notice, now: datetime) -> bool:
    """A wait is told for as long as it lasts. Other news can have been held for long before its first try."""
    return notice.topic not in OF_A_WAIT and notice.attempts > 0 and now - notice.created > PATIENCE


def _row(destination: Destination) -> QuerySet[Destination]:
    """Return a query for updating it, since it may have been changed or removed during the call."""
    return Destination.objects.filter(pk=destination.pk)


def _is_test(notices: list[Notice]) -> bool:
    return notices[0].topic == Topic.TEST
