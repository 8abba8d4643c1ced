"""The Celery tasks. They carry nothing: what is due is in the database."""

from datetime import timedelta
from threading import Lock

from django.utils import timezone

from games.community.notices.models import Channel, Invitation, Notice
from games.community.notices.sending import delivery
from madsite.celery import app

KEEP = timedelta(days=30)
_sending = {channel: Lock() for channel in (Channel.MAIL.value, Channel.PUSH.value)}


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
    long_ago = timezone.now() - KEEP
    Notice.objects.filter(closed__lt=long_ago).delete()
    Invitation.objects.filter(created__lt=long_ago).delete()
