"""Marks that change with what a socket depends on. A few queries give them for any number of sockets.

A mark is never sent. It only spares a socket the review that would find nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db.models import Max, Q
from django.utils import timezone

from accounts.models import User
from games.chat.models import Message
from games.models import Seat
from games.notices.models import Invitation


class Interest(NamedTuple):
    user_id: int
    session_key: str | None
    game_id: int | None
    """None for the socket of the player's lists."""


def marks_of(interests: Sequence[Interest]) -> list[int]:
    now = timezone.now()
    user_ids, session_keys, game_ids = ({*column} - {None} for column in zip(*interests, strict=True))
    listeners = {each.user_id for each in interests if each.game_id is None}
    users = User.objects.filter(pk__in=user_ids)
    logins = Session.objects.filter(pk__in=session_keys, expire_date__gt=now)
    seats = Seat.objects.filter(game__in=game_ids).annotate(online=Q(online_until__gt=now))
    chats = Message.objects.filter(game__in=game_ids).values("game").annotate(newest=Max("revision"))
    awaited = Seat.objects.filter(user__in=listeners, deadline__isnull=False)
    invited = Invitation.objects.filter(guest__in=listeners)

    by_user = _by_first(users.values_list("pk", "is_active", "password", "language", "api_tokens"))
    by_login = _by_first(logins.values_list("pk", "session_data"))
    by_game = _by_first(
        seats.values_list("game", "letter", "user", "online", "game__seq"),
        chats.values_list("game", "newest"),
    )
    by_list = _by_first(
        awaited.values_list("user", "game", "deadline"),
        invited.values_list("guest", "game", "declined", "game__status"),
    )
    return [
        hash((by_user[user], by_login[key], by_list[user] if game is None else by_game[game]))
        for user, key, game in interests
    ]


def _by_first(*queries: Iterable[tuple[Any, ...]]) -> defaultdict[object, frozenset[object]]:
    found: defaultdict[object, frozenset[object]] = defaultdict(frozenset)
    for rows in queries:
        for row in rows:
            found[row[0]] |= {row}
    return found
