"""Doing what has come due in a game, with no player asking."""

import logging
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.db import InterfaceError, InternalError, OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from prometheus_client.core import GaugeMetricFamily

from games.models import Game, Pace, Status
from games.services import announce, kept
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from games.services.timing import downtime
from madsite.operations import metrics
from madsite.runtime.database import disk, locks, statements

logger = logging.getLogger(__name__)

RETRY_BROKEN_GAME = timedelta(seconds=30)
OVERDUE_AFTER = timedelta(seconds=5)
MOST_OTHER_COUNTDOWNS = 20
"""Of a sweep, for games that aren't live. Thousands can come due in the second when quiet hours end."""

_LIVE = Q(pace=Pace.LIVE, status=Status.RUNNING)


def wake(game_id: int) -> int:
    """Do what has come due in a game, and count the moves made for seats. It may come twice or late."""
    if not if_due(game_id):
        return 0
    try:
        with transaction.atomic():
            # Else a game that a frozen process holds would take up every thread of the clocks.
            locks.wait_briefly()
            game = kept.load(game_id, lock=True)
            if not (game and game.wake_at and _is_due(game)):
                return 0
            metrics.LATENESS_SECONDS.observe((timezone.now() - game.wake_at).total_seconds())
            if game.status == Status.OPEN:
                _expire(game)
            else:
                play = Play(game)
                catch_up(play, with_bots=True)
                play.save()
                return sum(bool(move.seat) for move in play.moves)
    except (OperationalError, InterfaceError, InternalError) as error:
        # The fault is the database's and not the game's, so the next sweep tries again.
        if not disk.fault_behind(error):
            logger.warning("Game %s wasn't woken: %s", game_id, type(error).__name__)
    except Exception:
        # One broken game must neither stop the sweep nor fill the log every second.
        logger.exception("Game %s can't go on.", game_id)
        now = timezone.now()
        Game.objects.filter(pk=game_id, wake_at__lte=now).update(wake_at=now + RETRY_BROKEN_GAME)
    return 0


def _expire(game: Game) -> None:
    """Delete a locked game that hasn't started in time."""
    if not game.wake_at:
        return
    for outage in downtime.claim(game):
        if outage.start < game.wake_at:
            game.wake_at += outage.end - outage.start
    announce.open_game_changed(game)
    if game.wake_at <= timezone.now():
        game.delete()
    else:
        game.save(update_fields=["wake_at", "outage"])


@statements.prepared
def _wake_time(game_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).only("wake_at", "unattended", "status", "pace", "host")


def if_due(game_id: int) -> Game | None:
    """The game if it is due, with only the fields that say how urgent that is."""
    return next(filter(_is_due, _wake_time(game_id)), None)


def is_live(game: Game) -> bool:
    return game.pace == Pace.LIVE and game.status == Status.RUNNING


def _is_due(game: Game) -> bool:
    return game.wake_at is not None and game.wake_at <= timezone.now()


def wake_all(game_ids: Iterable[int]) -> None:
    """Wake each game in a transaction of its own, so that others needn't wait for all of them."""
    for game_id in game_ids:
        wake(game_id)


def make_due(games: QuerySet[Game]) -> list[int]:
    """Make the running ones among `games` due, so that they take in a change to an account.

    Call it in the transaction that makes the change, and `wake_all` with the ids after it. If the server
    stops in between, the sweep finds them.
    """
    ids = list(games.filter(status=Status.RUNNING).values_list("pk", flat=True))
    Game.objects.filter(pk__in=ids, status=Status.RUNNING).update(wake_at=timezone.now())
    return ids


def due_live_games() -> list[Game]:
    """The live games of people that are due, oldest first, with only their hosts' ids."""
    return list(_due().filter(_LIVE).only("host"))


def due_others(most: int) -> list[tuple[datetime | None, int]]:
    """The time and id of the other games of people that are due, oldest first."""
    return list(_due().exclude(_LIVE).values_list("wake_at", "pk")[:most])


def _due() -> QuerySet[Game]:
    return Game.objects.filter(wake_at__lte=timezone.now(), unattended=False).order_by("wake_at")


def plan_countdowns() -> None:
    """Start countdowns for the games that come due before the next sweep could."""
    now = timezone.now()
    games = Game.objects.filter(wake_at__range=[now + ahead for ahead in announce.SWEEP_LOOKS_AHEAD])
    near = games.values_list("pk", "wake_at")
    for game_id, time in (*near.filter(_LIVE), *near.exclude(_LIVE)[:MOST_OTHER_COUNTDOWNS]):
        announce.wake_at(game_id, time or now)


def overdue_games() -> Iterator[GaugeMetricFamily]:
    overdue = Game.objects.filter(wake_at__lt=timezone.now() - OVERDUE_AFTER, unattended=False)
    yield GaugeMetricFamily("madsite_overdue_games", "Games overdue for waking.", overdue.count())
