from games.community.notices.models.destinations import Destination, Failure, Handle, Off, Service, Test
from games.community.notices.models.outbox import (
    Channel,
    Invitation,
    Mailing,
    Notice,
    Outcome,
    Preferences,
    Refusal,
    Subscription,
    Topic,
)

__all__ = [
    "Channel",
    "Destination",
    "Failure",
    "Handle",
    "Invitation",
    "Mailing",
    "Notice",
    "Off",
    "Outcome",
    "Preferences",
    "Refusal",
    "Service",
    "Subscription",
    "Test",
    "Topic",
]
