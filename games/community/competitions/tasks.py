"""The Celery task that moves seasons and cups on. It carries nothing: what is due is in the database."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import DatabaseError, transaction
from django.utils import timezone

from games.community.competitions import finding, settling
from games.community.competitions.models import Competition
from madsite.celery import app

logger = logging.getLogger(__name__)

TRY_AGAIN = timedelta(minutes=5)
TRY_AGAIN_SOON = timedelta(seconds=10)
"""After a lost race or a busy database, which pass by themselves. A live cup's players are waiting."""
ADVANCE: dict[str, Callable[[Competition, datetime], None]] = {}
"""By kind: do what has come due in a locked competition that is under way, and store its next `due`.

It is also called when nothing is due, as after each game's end and each change of the players.
"""


@app.task(name="competitions.advance")  # type: ignore[untyped-decorator]
def advance() -> None:
    now = timezone.now()
    due = Competition.objects.filter(due__lte=now).exclude(held_until__gt=now).values_list("pk", flat=True)
    ended = settling.ended().exclude(round__competition__held_until__gt=now)
    for competition_id in sorted({*due, *ended.values_list("round__competition", flat=True)}):
        try:
            _advance(competition_id)
        except Exception as error:
            # One broken competition must not hold up the others, nor fill the log.
            logger.exception("Competition %s can't go on.", competition_id)
            wait = TRY_AGAIN_SOON if isinstance(error, DatabaseError) else TRY_AGAIN
            Competition.objects.filter(pk=competition_id).update(held_until=now + wait)


@transaction.atomic
def _advance(competition_id: int) -> None:
    if competition := finding.locked(competition_id):
        settling.settle_ended(competition)
        if competition.is_over:
            Competition.objects.filter(pk=competition_id).update(due=None)
        else:
            ADVANCE[competition.kind](competition, timezone.now())
