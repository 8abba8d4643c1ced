"""Writing and removing messages. Each change takes its room's lock, so revisions are committed in order."""

import math
import re
import unicodedata
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.chat import rooms
from games.community.chat.models import LONGEST_TEXT, Message
from games.community.notices.deciding import fresh
from games.community.notices.models import Destination, Topic
from games.models import Game
from games.problems import Problem, bad_request
from games.services import access, announce, group_access
from games.services.idempotency import check_key
from madsite.runtime.database import locks
from madsite.runtime.database.statements import prepared

BURST = 10
BURST_SECONDS = 20
MOST_IN_A_GAME = 1000
"""For each player, so that nobody can use up the others' share."""
KEPT_IN_A_GROUP = 1000
"""Of each member."""

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


@transaction.atomic
def say(user: User, game_id: int, text: str, key: str | None = None) -> Message:
    """Write a message, or return the one that the player has written here with this idempotency key."""
    check_key(key)
    game = rooms.table(user, game_id, lock=True)
    message = _message(user, game, text, key)
    if message.pk:
        return message
    if game.chat.filter(author=user).count() >= MOST_IN_A_GAME:
        refusal = _("You have written %(most)d messages at this table, which is the most.")
        raise Problem("chat_full", refusal % {"most": MOST_IN_A_GAME})
    announce.feed_changed(game.pk)
    message.game, message.watching = game, not game.seat_of(user)
    message.save()
    _call_webhooks(message, [seat.user_id for seat in game.taken_seats], game=game)
    return message


@transaction.atomic
def say_in_group(user: User, group_id: int, text: str, key: str | None = None) -> Message:
    """`say` in a group's own talk. That never ends, so a member's oldest messages make room."""
    rooms.lock_talk(group_id)
    group = group_access.as_member(user, group_id).group
    message = _message(user, group, text, check_key(key))
    if not message.pk:
        message.group = group
        message.save()
        _call_webhooks(message, group.members.values("user"), group=group)
        oldest = group.chat.filter(author=user).order_by("-pk")[KEPT_IN_A_GROUP:]
        group.chat.filter(pk__in=list(oldest.values_list("pk", flat=True))).delete()
    return message


def _call_webhooks(message: Message, listeners: Any, **room: rooms.Room) -> None:
    webhooks = Destination.objects.on().webhooks().filter(user__in=listeners).exclude(user=message.author_id)
    fresh.add_for(webhooks, Topic.CHAT, message.time, about=message.pk, **room)


def _message(user: User, room: rooms.Room, text: str, key: str | None) -> Message:
    """Return the stored message with this key, or else an unsaved one that lacks its room."""
    text = _BLANKS.sub(" ", text).strip()
    if len(text) > LONGEST_TEXT or all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text):
        raise bad_request("text", _("A message has 1 to %(most)d characters.") % {"most": LONGEST_TEXT})
    if key and (earlier := room.chat.filter(author=user, idempotency_key=key).first()):
        if earlier.text != text and not earlier.removed:
            raise Problem("key_reused", _("You have already used this idempotency key for another message."))
        return earlier
    locks.until_commit(f"messages of {user.pk}")
    if wait := seconds_to_wait(user.chat_messages.all(), "time", most=BURST, seconds=BURST_SECONDS):
        refusal = _("Not so fast: %(most)d messages in %(seconds)d seconds are the most. Wait a moment.")
        raise Problem("rate_limited", refusal % {"most": BURST, "seconds": BURST_SECONDS}, retry_after=wait)
    revision = revision_of(room) + 1
    return Message(author=user, text=text, time=timezone.now(), revision=revision, idempotency_key=key or "")


@transaction.atomic
def erase(game_id: int, message_ids: list[int]) -> int:
    """Erase messages for good, also from open pages. Return how many were still there."""
    access.load(game_id, lock=True)
    announce.feed_changed(game_id)
    return _erase(Message.objects.filter(game=game_id), message_ids)


@transaction.atomic
def erase_in_group(group_id: int, message_ids: list[int]) -> int:
    rooms.lock_talk(group_id)
    return _erase(Message.objects.filter(group=group_id), message_ids)


def erase_one(message: Message) -> bool:
    """Erase a message wherever it was said. Return whether it was still there."""
    if message.game_id:
        return bool(erase(message.game_id, [message.pk]))
    return bool(message.group_id and erase_in_group(message.group_id, [message.pk]))


def _erase(chat: QuerySet[Message], message_ids: list[int]) -> int:
    messages = list(chat.filter(pk__in=message_ids).exclude(text=""))
    for revision, message in enumerate(messages, _newest(chat) + 1):
        message.text, message.revision = "", revision
    Message.objects.bulk_update(messages, ["text", "revision"])
    return len(messages)


def delete_in_group(user: User, group_id: int, message_id: int) -> None:
    """Erase the member's own message, or anybody's for an organiser. Doing it twice is harmless."""
    member = group_access.as_member(user, group_id)
    if not (message := member.group.chat.filter(pk=message_id).first()):
        raise Problem("not_found", _("That message isn't there, or has already been removed."))
    if message.author_id != user.pk and not member.organiser:
        raise Problem("not_organiser")
    erase_one(message)


def forget(user: User) -> None:
    """Erase all that an account has written."""
    written = user.chat_messages.exclude(text="")
    for room, erase_there in (("game", erase), ("group", erase_in_group)):
        for room_id in sorted(set(written.exclude(**{room: None}).values_list(room, flat=True))):
            erase_there(room_id, list(written.filter(**{room: room_id}).values_list("pk", flat=True)))


def seconds_to_wait(rows: QuerySet[Any], field: str, *, most: int, seconds: int) -> int:
    """Return the wait until fewer than `most` of `rows` have their `field` in the last `seconds`."""
    since = timezone.now() - timedelta(seconds=seconds)
    times = rows.filter(**{f"{field}__gt": since}).order_by(f"-{field}").values_list(field, flat=True)
    return next((math.ceil((time - since).total_seconds()) for time in times[most - 1 : most]), 0)


def revision_of(room: rooms.Room) -> int:
    return newest_revision(room.pk) if isinstance(room, Game) else _newest(room.chat.all())


def _newest(chat: QuerySet[Message]) -> int:
    return chat.aggregate(newest=Max("revision"))["newest"] or 0


def newest_revision(game_id: int) -> int:
    return max((message.revision for message in _last_changed(game_id)), default=0)


@prepared
def _last_changed(game_id: int) -> QuerySet[Message]:
    return Message.objects.filter(game=game_id).only("revision").order_by("-revision")[:1]
