"""The Celery tasks that enforce the clocks with no browser open, pack finished games and clear tokens."""

from datetime import timedelta
from threading import Lock

from django.conf import settings

from games.models import Game
from games.services import packs, revoking
from games.services.play import allowance, backlog, unattended, waking
from games.services.timing import downtime
from madsite.celery import app
from madsite.runtime import priority
from madsite.runtime.database import disk

BRIEFLY = timedelta(seconds=0.3)
"""For the backlog in a sweep. While Redis is down beat sweeps, and the next sweep waits for this one."""
A_SHIFT = timedelta(seconds=30)
CALLS_FOR_HELP = 4
"""Of each sweep that leaves a backlog. A worker that is already helping ignores one."""

_waking = Lock()


@app.task(name="games.wake")  # type: ignore[untyped-decorator]
def wake(game_id: int) -> None:
    game = waking.if_due(game_id)
    if game and game.unattended:
        unattended.wake(game_id)
    elif game and not (waking.is_live(game) and _wake_or_put_off(game)):
        backlog.work_off(A_SHIFT)


@app.task(name="games.sweep")  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Start the countdowns of the games that will soon be due, and wake those that are: live ones first."""
    if not downtime.takes_moves.is_set():
        downtime.renew()
    if downtime.stands_still():
        return
    waking.plan_countdowns()
    # Else sweeps that take long would queue up at the same games, on all the threads that countdowns need.
    if _waking.acquire(blocking=False):
        try:
            for game in waking.due_live_games():
                _wake_or_put_off(game)
            unattended.sweep()
        finally:
            _waking.release()
    if not backlog.work_off(BRIEFLY):
        for _ in range(1 if settings.WORKER_IN_PROCESS else CALLS_FOR_HELP):
            app.send_task("games.work_off", expires=5)


@app.task(name="games.pack")  # type: ignore[untyped-decorator]
def pack() -> None:
    if not disk.fault():
        packs.pack_due()


@app.task(name="games.clear_expired_tokens")  # type: ignore[untyped-decorator]
def clear_expired_tokens() -> None:
    if not disk.fault():
        revoking.clear_expired_tokens()


@app.task(name="games.work_off")  # type: ignore[untyped-decorator]
def work_off() -> None:
    backlog.work_off(A_SHIFT)


def _wake_or_put_off(game: Game) -> bool:
    """Wake a live game if its host's allowance lets it go first. Returns whether it did."""
    if allowance.is_used_up(game.host_id):
        backlog.put_off[game.pk] = game.host_id
        return False
    with priority.urgent():
        allowance.charge(game.host_id, waking.wake(game.pk))
    return True
