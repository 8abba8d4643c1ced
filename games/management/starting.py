"""What `serve`, `web`, `worker` and `beat` do before they run."""

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from games.models import Pulse
from games.services import downtime
from madsite import monitoring

LONGEST_PAUSE = 3 * downtime.BEAT
"""While any sweep runs, the pulse is younger than this."""


def join_site(command: str) -> None:
    """For one of several processes."""
    if not settings.REDIS_URL or connection.vendor != "postgresql":
        raise CommandError(f"`{command}` needs DATABASE_URL and REDIS_URL. Without them, use `serve`.")
    if not Pulse.objects.filter(time__gt=timezone.now() - LONGEST_PAUSE).exists():
        downtime.resume()
    connection.close()
    monitoring.start()
