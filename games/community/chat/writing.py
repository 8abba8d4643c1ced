"""Writing and removing messages. Each change takes its game's lock, so revisions are committed in order."""

import math
import re
import unicodedata
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.chat.models import LONGEST_TEXT, Message
from games.models import Game
from games.problems import Problem, bad_request
from games.services import access, announce
from games.services.idempotency import check_key
from madsite.runtime.database import locks
from madsite.runtime.database.statements import prepared

BURST = 10
BURST_SECONDS = 20
MOST_IN_A_GAME = 1000
"""For each player, so that nobody can use up the others' share."""

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def seated_game(user: User, game_id: int, *, lock: bool = False) -> Game:
    """Return the game, if `user` sits in it. A spectator neither reads nor writes its chat."""
    game = access.visible_game(user, game_id, lock=lock)
    access.own_seat(user, game)
    return game


@transaction.atomic
def say(user: User, game_id: int, text: str, key: str | None = None) -> Message:
    """Write a message, or return the one that the player has written here with this idempotency key."""
    check_key(key)
    game, now = seated_game(user, game_id, lock=True), timezone.now()
    text = _BLANKS.sub(" ", text).strip()
    if len(text) > LONGEST_TEXT or all(unicodedata.category(letter) in ("Cf", "Zs") for letter in text):
        raise bad_request("text", _("A message has 1 to %(most)d characters.") % {"most": LONGEST_TEXT})
    if key and (earlier := game.chat.filter(author=user, idempotency_key=key).first()):
        if earlier.text != text and not earlier.removed:
            raise Problem("key_reused", _("You have already used this idempotency key for another message."))
        return earlier
    locks.until_commit(f"messages of {user.pk}")
    if wait := seconds_to_wait(user.chat_messages.all(), "time", most=BURST, seconds=BURST_SECONDS):
        refusal = _("Not so fast: %(most)d messages in %(seconds)d seconds are the most. Wait a moment.")
        raise Problem("rate_limited", refusal % {"most": BURST, "seconds": BURST_SECONDS}, retry_after=wait)
    if game.chat.filter(author=user).count() >= MOST_IN_A_GAME:
        refusal = _("You have written %(most)d messages at this table, which is the most.")
        raise Problem("chat_full", refusal % {"most": MOST_IN_A_GAME}, status=409)
    announce.feed_changed(game.pk)
    return game.chat.create(
        author=user, text=text, time=now, revision=newest_revision(game.pk) + 1, idempotency_key=key or ""
    )


@transaction.atomic
def erase(game_id: int, message_ids: list[int]) -> int:
    """Erase messages for good, also from open pages. Return how many were still there."""
    access.load(game_id, lock=True)
    messages = list(Message.objects.filter(game=game_id, pk__in=message_ids).exclude(text=""))
    for revision, message in enumerate(messages, newest_revision(game_id) + 1):
        message.text, message.revision = "", revision
    Message.objects.bulk_update(messages, ["text", "revision"])
    announce.feed_changed(game_id)
    return len(messages)


def forget(user: User) -> None:
    """Erase all that an account has written."""
    written = user.chat_messages.exclude(text="")
    for game_id in set(written.values_list("game", flat=True)):
        erase(game_id, list(written.filter(game=game_id).values_list("pk", flat=True)))


def seconds_to_wait(rows: QuerySet[Any], field: str, *, most: int, seconds: int) -> int:
    """Return the wait until fewer than `most` of `rows` have their `field` in the last `seconds`."""
    since = timezone.now() - timedelta(seconds=seconds)
    times = rows.filter(**{f"{field}__gt": since}).order_by(f"-{field}").values_list(field, flat=True)
    return next((math.ceil((time - since).total_seconds()) for time in times[most - 1 : most]), 0)


def newest_revision(game_id: int) -> int:
    return max((message.revision for message in _last_changed(game_id)), default=0)


@prepared
def _last_changed(game_id: int) -> QuerySet[Message]:
    return Message.objects.filter(game=game_id).only("revision").order_by("-revision")[:1]
