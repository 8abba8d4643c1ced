"""The Celery tasks that enforce the clocks with no browser open, and pack finished games."""

import time
from threading import Lock

from games.services import packs
from games.services.play import unattended, waking
from games.services.timing import downtime
from madsite.celery import app
from madsite.runtime.database import disk

REPAY_SECONDS = 0.05
"""Of each sweep. After an outage every running game needs a visit, and live tables mustn't feel that."""

_waking = Lock()


@app.task(name="games.wake")  # type: ignore[untyped-decorator]
def wake(game_id: int) -> None:
    (unattended.wake if waking.is_unattended(game_id) else waking.wake)(game_id)


@app.task(name="games.sweep")  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Wake the games that are due, and start the countdowns of those that soon will be."""
    if not downtime.takes_moves.is_set():
        downtime.renew()
    if downtime.stands_still():
        return
    waking.plan_countdowns()
    # Else sweeps that take long would queue up at the same games, on all the threads that countdowns need.
    if _waking.acquire(blocking=False):
        try:
            waking.wake_all(waking.due_games())
            _repay()
            unattended.sweep()
        finally:
            _waking.release()


@app.task(name="games.pack")  # type: ignore[untyped-decorator]
def pack() -> None:
    if not disk.fault():
        packs.pack_due()


def _repay() -> None:
    until = time.monotonic() + REPAY_SECONDS
    while games := downtime.repay_some():
        waking.wake_all(games)
        if time.monotonic() >= until:
            return
