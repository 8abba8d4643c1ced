"""The Celery tasks. They carry nothing: what is due is in the database."""

from threading import Lock

from games.community.notices.models import Channel
from games.community.notices.sending import delivery
from madsite.celery import app

_sending = {channel: Lock() for channel in Channel.values}


@app.task(name="notices.send")  # type: ignore[untyped-decorator]
def send(channel: str) -> None:
    """Send what is due. A channel takes one thread at most, so a slow mail server holds up nothing else."""
    if _sending[channel].acquire(blocking=False):
        try:
            delivery.send_due(channel)
        finally:
            _sending[channel].release()


@app.task(name="notices.clean_up")  # type: ignore[untyped-decorator]
def clean_up() -> None:
    delivery.clean_up()
