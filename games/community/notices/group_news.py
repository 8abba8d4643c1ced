"""Notices about a group rather than a game. The feature whose topic it is says what each has to tell."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.community.notices.deciding import fresh
from games.community.notices.models import Destination, Notice, Service, Topic
from games.models import Member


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
    return notice.content(lambda: TELLERS[notice.topic](notice))


def queue(topic: Topic, group_id: int, about: int, user_ids: Iterable[int]) -> None:
    """Queue a notice for each player, in place of any on this topic and `about` that they had before."""
    users, now = set(user_ids), timezone.now()
    Notice.objects.filter(user__in=users, group=group_id, topic=topic, about=about).delete()
    due = now if topic == Topic.CALLED else None
    fresh.add(fresh.for_players(users, topic, now, due, group_id=group_id, about=about))


def publish(topic: Topic, group_id: int, about: int) -> None:
    """Queue news of the whole group for its messengers, and for its members' webhooks."""
    members = Member.objects.filter(group=group_id).values("user")
    hearing = Destination.objects.on().filter(
        Q(group=group_id) | Q(service=Service.WEBHOOK, user__in=members)
    )
    if destinations := list(hearing):
        chats = [each for each in destinations if each.group_id]
        Notice.objects.filter(destination__in=chats, topic=topic, about=about, outcome="").delete()
        fresh.add_for(destinations, topic, timezone.now(), group_id=group_id, about=about)
