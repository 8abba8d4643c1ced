"""What notices add to the site's metrics."""

from collections.abc import Iterator

from django.db.models import Count
from django.utils import timezone
from prometheus_client.core import GaugeMetricFamily

from games.community.notices.models import Channel, Notice


def unsent_notices() -> Iterator[GaugeMetricFamily]:
    now = timezone.now()
    # Naming the channels lets both databases use the index.
    unsent = Notice.objects.filter(channel__in=Channel.values).values_list("channel")
    due = dict(unsent.filter(due__lte=now).annotate(Count("pk")))
    failed = dict(unsent.filter(due__gt=now).exclude(error="").annotate(Count("pk")))
    gauge = GaugeMetricFamily(
        "madsite_unsent_notices", "Notices that are due, or wait for a retry.", labels=["channel", "state"]
    )
    for channel in Channel.values:
        gauge.add_metric([channel, "due"], due.get(channel, 0))
        gauge.add_metric([channel, "failed"], failed.get(channel, 0))
    yield gauge
