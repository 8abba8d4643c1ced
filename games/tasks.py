"""The Celery tasks that enforce the clocks with no browser open."""

from games.services import downtime, moves
from madsite.celery import app


@app.task(name="games.wake")  # type: ignore[untyped-decorator]
def wake(game_id: int) -> None:
    moves.wake(game_id)


@app.task(name="games.sweep")  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Finds the deadlines that were too far off for a countdown, and those whose countdown was lost."""
    downtime.repay_some()
    moves.plan_countdowns()
    moves.wake_all(moves.due_games())
