"""The Celery task that runs trials. Beat starts it, and it carries nothing: what is asked for is stored."""

from threading import Lock

from games.workshop.trials import queue
from madsite.celery import app
from madsite.runtime import workers

_playing = Lock()


@app.task(name="workshop.run_trials")  # type: ignore[untyped-decorator]
def run_trials() -> None:
    """Play the waiting trials, on one of a worker's threads at most."""
    if _playing.acquire(blocking=False):
        try:
            queue.play_all(until=workers.is_stopping)
        finally:
            _playing.release()
