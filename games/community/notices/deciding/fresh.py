"""New notices, one for each way by which their players can be told."""

from collections.abc import Iterable
from datetime import datetime

from django.db import transaction

from games.community.notices.deciding import timing
from games.community.notices.models import Channel, Destination, Notice, Topic
from madsite.celery import app


def for_players(
    user_ids: Iterable[int | None],
    topic: Topic,
    now: datetime,
    due: datetime | None = None,
    messengers: list[Destination] | None = None,
    **matter: object,
) -> list[Notice]:
    """Return unsaved notices by mail, by push and to `messengers`, which are by default the players' own.

    `matter` is their `game`, or their `group_id` and what they are `about`.
    """
    users = list(filter(None, user_ids))
    if messengers is None:
        messengers = list(Destination.objects.on().messengers().filter(user__in=users)) if users else []
    notices = []
    for user_id in users:
        ways: list[tuple[str, Destination | None]] = [(Channel.MAIL, None), (Channel.PUSH, None)]
        ways += [(Channel.MESSENGER, each) for each in messengers if _hears_of(each, user_id)]
        for channel, destination in ways:
            wait = timing.GATHER_WAITS if destination and not destination.user_id else timing.GATHER[channel]
            notice = Notice(user_id=user_id, topic=topic, created=now, due=due or now + wait, **matter)
            notice.channel, notice.destination = channel, destination
            notices.append(notice)
    return notices


def _hears_of(messenger: Destination, user_id: int) -> bool:
    return messenger.user_id == user_id if messenger.user_id else messenger.waits


def add_for(destinations: Iterable[Destination], topic: Topic, now: datetime, **matter: object) -> None:
    """Queue a notice for each of these that takes the topic."""
    notices = []
    for each in destinations:
        if not each.is_webhook or topic in (*each.topics, Topic.TEST):
            channel = Channel.WEBHOOK if each.is_webhook else Channel.MESSENGER
            due = now if topic == Topic.TEST or each.is_webhook else now + timing.GATHER[channel]
            notice = Notice(user_id=each.user_id, topic=topic, created=now, due=due, **matter)
            notice.channel, notice.destination = channel, each
            notices.append(notice)
    add(notices)
    if any(notice.due == now for notice in notices):
        transaction.on_commit(lambda: app.send_task("destinations.call", expires=5), robust=True)


def add(notices: Iterable[Notice]) -> None:
    if rows := list(notices):
        Notice.objects.bulk_create(rows, ignore_conflicts=True)
