"""Taking notices out of the outbox, and noting what has become of them. Every channel does so."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Prefetch, Q, QuerySet
from django.utils import timezone

from games.community.notices.deciding import timing
from games.community.notices.models import Notice, Outcome, Topic
from games.community.notices.sending.errors import NotDelivered, Refused
from games.services import access
from games.services.timing import repaying

logger = logging.getLogger(__name__)

Judge = Callable[[Notice], Outcome | datetime]
"""Answers as `relevance.judge` does."""


@contextmanager
def apart(notices: QuerySet[Notice], whose: str) -> Iterator[None]:
    """Put these off if sending them raises. A broken one must neither hold up others nor fill the log."""
    try:
        yield
    except (OperationalError, InterfaceError):
        # The fault is the database's and not theirs, so the next run tries again.
        raise
    except Exception:
        logger.exception("The notices of %s can't be sent.", whose)
        now = timezone.now()
        notices.filter(due__lte=now).update(due=now + timing.LONGEST_RETRY)


def waiting(notices: QuerySet[Notice], now: datetime) -> QuerySet[Notice]:
    """Return those that are due, and those that may go with them. A warning never goes early."""
    return notices.filter(Q(due__lte=now) | ~Q(topic=Topic.HURRY), outcome="")


def claim(waiting: QuerySet[Notice], judge: Judge, now: datetime) -> list[Notice]:
    """Return the notices to send now. Their retry is booked first, so that a crash counts as an attempt."""
    notices = list(waiting.prefetch_related(Prefetch("game", access.with_seats())).order_by("pk"))
    # Judging loads games, so it is done before the write lock that moves wait for is taken.
    verdicts = [(notice, judge(notice)) for notice in notices]
    repaying.repay_first(
        [notice.game for notice in notices if notice.game and notice.due and notice.due <= now]
    )
    ready = [notice for notice, verdict in verdicts if verdict == now]
    if not any(notice.due and notice.due <= now for notice in ready):
        ready = []
    warned = {(notice.game_id, notice.user_id) for notice in ready if notice.topic == Topic.HURRY}
    claimed = []
    with transaction.atomic():
        free = set(rows(notices).select_for_update(skip_locked=True).values_list("pk", "due"))
        for notice, verdict in verdicts:
            # A row that a move holds, or has touched meanwhile, is left to the next run.
            if (notice.pk, notice.due) not in free:
                continue
            row = rows([notice])
            if isinstance(verdict, Outcome):
                close(row, verdict)
            elif notice in ready or (notice.game_id, notice.user_id) in warned:
                row.update(due=now + timing.retry_delay(notice.attempts + 1), attempts=F("attempts") + 1)
                claimed.append(notice)
            elif notice.due and notice.due <= now:
                row.update(due=verdict)
    return claimed


def note_failure(notice: QuerySet[Notice], failure: NotDelivered) -> None:
    notice.update(error=str(failure)[:200])
    if isinstance(failure, Refused):
        close(notice, Outcome.REFUSED)
    elif failure.retry_at:
        notice.filter(due__lt=failure.retry_at).update(due=failure.retry_at)


def put_back(notices: Iterable[Notice], now: datetime) -> None:
    """Make claimed notices due again. Row by row, as a move may be deleting two of them."""
    for notice in notices:
        rows([notice]).filter(outcome="").update(due=now)


def rows(notices: Sequence[Notice]) -> QuerySet[Notice]:
    return Notice.objects.filter(pk__in=[notice.pk for notice in notices])


def close(notices: QuerySet[Notice], outcome: Outcome) -> None:
    notices.update(due=None, outcome=outcome, closed=timezone.now())
