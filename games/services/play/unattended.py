"""Games in which only computer players are left. They are played to their places, in time that is spare.

With no guard they would take all that there is, and anybody can leave hundreds of them behind.
"""

import time
from threading import Lock

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Game, Seat
from games.services.play import waking
from madsite.runtime import priority

SECONDS_A_SWEEP = 0.1
"""For all that a player watches, and as much again for the rest."""
MOST_A_SWEEP = 50

_one_at_a_time = Lock()
_seconds_left = {True: SECONDS_A_SWEEP, False: SECONDS_A_SWEEP}
"""By whether a game is watched. Somebody who has gone out needn't wait for the games that others left."""


def wake(game_id: int) -> None:
    """Wake the game, or leave it to a sweep while another is played. People's clocks need the thread."""
    if _one_at_a_time.acquire(blocking=False):
        try:
            _spend_on(game_id, watched=_online().filter(game=game_id).exists())
        finally:
            _one_at_a_time.release()


def sweep() -> None:
    """Renew the time allowed, and spend it on the games that have waited longest."""
    due = Game.objects.filter(wake_at__lte=timezone.now(), unattended=True).order_by("wake_at")
    is_watched = Exists(_online().filter(game=OuterRef("pk")))
    _seconds_left.update(dict.fromkeys(_seconds_left, SECONDS_A_SWEEP))
    if not due.exists():
        return
    # Else the countdown of the first would come next, and the others never.
    with _one_at_a_time:
        for watched, games in ((True, due.filter(is_watched)), (False, due.exclude(is_watched))):
            for game_id in list(games.values_list("pk", flat=True)[:MOST_A_SWEEP]):
                _spend_on(game_id, watched=watched)


def _online() -> QuerySet[Seat]:
    return Seat.objects.filter(online_until__gt=timezone.now())


def _spend_on(game_id: int, *, watched: bool) -> None:
    if _seconds_left[watched] > 0:
        start = time.monotonic()
        with priority.giving_way(start):
            waking.wake(game_id)
        _seconds_left[watched] -= time.monotonic() - start
