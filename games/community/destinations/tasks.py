"""The Celery tasks. They carry nothing: what is due is in the database."""

from games.community.destinations import dispatch, ending
from madsite.celery import app


@app.task(name="destinations.call")  # type: ignore[untyped-decorator]
def call() -> None:
    dispatch.run()


@app.task(name="destinations.clean_up")  # type: ignore[untyped-decorator]
def clean_up() -> None:
    ending.remove_those_of_old_tables()
