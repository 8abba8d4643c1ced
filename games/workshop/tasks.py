"""The Celery task that runs trials. Beat starts it, and it carries nothing: what is asked for is stored."""

from threading import Lock

from games.workshop.trials.queue import Runner
from madsite.celery import app

runner = Runner()
_tending = Lock()


@app.task(name="workshop.run_trials")  # type: ignore[untyped-decorator]
def run_trials() -> None:
    """Starts the next trial's process or reads what that has played, and returns. So it keeps no thread."""
    if _tending.acquire(blocking=False):
        try:
            runner.tend()
        finally:
            _tending.release()
