"""What each process counts for Prometheus."""

from prometheus_client import Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10, 60)

MOVE_SECONDS = Histogram("madsite_move_seconds", "From taking a move to its commit.", buckets=_SECONDS)
LATENESS_SECONDS = Histogram(
    "madsite_deadline_lateness_seconds", "How long after it came due a game was woken.", buckets=_SECONDS
)
SOCKETS = Gauge("madsite_sockets", "Open sockets.")
