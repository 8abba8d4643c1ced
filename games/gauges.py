"""What the games add to the site's metrics."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone
from prometheus_client.core import GaugeMetricFamily

from games.models import Game

OVERDUE_AFTER = timedelta(seconds=5)


def overdue_games() -> Iterator[GaugeMetricFamily]:
    overdue = Game.objects.filter(wake_at__lt=timezone.now() - OVERDUE_AFTER, unattended=False)
    yield GaugeMetricFamily("madsite_overdue_games", "Games overdue for waking.", overdue.count())
