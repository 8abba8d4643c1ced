"""The Celery task that moves seasons and cups on. It carries nothing: what is due is in the database."""

import logging
from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games.community.competitions import rounds
from games.community.competitions.models import Competition
from madsite.celery import app

logger = logging.getLogger(__name__)

ADVANCE: dict[str, Callable[[Competition, datetime], None]] = {}
"""By kind: do what has come due in a locked competition, and store its next `due`."""


@app.task(name="competitions.advance")  # type: ignore[untyped-decorator]
def advance() -> None:
    due = Competition.objects.filter(due__lte=timezone.now()).values_list("pk", flat=True)
    for competition_id in sorted({*due, *rounds.ended().values_list("round__competition", flat=True)}):
        try:
            _advance(competition_id)
        except Exception:
            # One broken competition must not hold up the others.
            logger.exception("Competition %s can't go on.", competition_id)


@transaction.atomic
def _advance(competition_id: int) -> None:
    if competition := Competition.objects.select_for_update(no_key=True).filter(pk=competition_id).first():
        rounds.settle(competition)
        ADVANCE[competition.kind](competition, timezone.now())
