"""Notices about a group rather than a game. The feature whose topic it is says what each has to tell."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.community.notices.deciding import timing
from games.community.notices.models import Notice, Topic


class Told(NamedTuple):
    """A piece of news as plain text, in the active language and time zone."""

    headline: str
    title: str
    """What it is about, such as the group's or the cup's name."""
    lines: list[str]
    path: str
    until: datetime | None = None
    """When it is of no more use."""
    urgent: bool = False
    """Its player has asked for it, and is expected soon. It waits for no quiet hours or daily mail."""


TELLERS: dict[str, Callable[[Notice], Told | None]] = {}
"""By topic, from a feature's `ready`. A teller answers None for a notice that is no longer news."""


def told(notice: Notice) -> Told | None:
    """Ask the teller once for each loaded notice, so that what is sent is what was judged."""
    known: dict[str, Told | None] = vars(notice)
    if "told" not in known:
        known["told"] = TELLERS[notice.topic](notice)
    return known["told"]


def queue(topic: Topic, group_id: int, about: int, user_ids: Iterable[int]) -> None:
    """Queue a notice for each player, in place of any on this topic and `about` that they had before."""
    users, now = set(user_ids), timezone.now()
    Notice.objects.filter(user__in=users, group=group_id, topic=topic, about=about).delete()
    waits = dict.fromkeys(timing.GATHER, timedelta()) if topic == Topic.CALLED else timing.GATHER
    notices = [
        Notice(
            user_id=user,
            group_id=group_id,
            about=about,
            topic=topic,
            channel=channel,
            created=now,
            due=now + wait,
        )
        for user in users
        for channel, wait in waits.items()
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
