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
from games.community.chat.models import Message
from games.community.notices.models import Invitation
from games.models import Seat
from games.services.timing.clocks import weekday_in


class Interest(NamedTuple):
    user_id: int
    session_key: str | None
    game_id: int | None
    """None for the socket of the player's lists."""
    told: frozenset[tuple[int, object]]
    """What it has sent: the game with its `seq`, or each game that waits with its deadline."""


def marks_of(interests: Sequence[Interest]) -> list[int | None]:
    """None for a socket that has missed a move. Moves that it has sent don't change its mark."""
    now = timezone.now()
    user_ids = {each.user_id for each in interests}
    session_keys = {each.session_key for each in interests if each.session_key}
    game_ids = {each.game_id for each in interests if each.game_id}
    listeners = {each.user_id for each in interests if each.game_id is None}
    users = User.objects.filter(pk__in=user_ids)
    logins = Session.objects.filter(pk__in=session_keys, expire_date__gt=now)
    seats = Seat.objects.filter(game__in=game_ids).annotate(online=Q(online_until__gt=now))
    chats = Message.objects.filter(game__in=game_ids).values("game").annotate(newest=Max("revision"))
    awaited = Seat.objects.filter(user__in=listeners, deadline__isnull=False)
    invited = Invitation.objects.filter(guest__in=listeners)

    by_user = _by_first(users.values_list("pk", "is_active", "password", "language", "api_tokens"))
    by_login = _by_first(logins.values_list("pk", "session_data"))
    seat_rows = list(seats.values_list("game", "game__seq", "game__time_zone", "letter", "user", "online"))
    by_game = _by_first(
        ((game, weekday_in(zone, now), *rest) for game, _seq, zone, *rest in seat_rows),
        chats.values_list("game", "newest"),
    )
    by_guest = _by_first(invited.values_list("guest", "game", "declined", "game__status"))
    moves = _by_first(row[:2] for row in seat_rows)
    waits = _by_first(awaited.values_list("user", "game", "deadline"))

    def mark(each: Interest) -> int | None:
        user, game = each.user_id, each.game_id
        if each.told != ({row[1:] for row in waits[user]} if game is None else moves[game]):
            return None
        return hash((by_user[user], by_login[each.session_key], by_game[game] if game else by_guest[user]))

    return list(map(mark, interests))


def _by_first(*queries: Iterable[tuple[Any, ...]]) -> defaultdict[object, frozenset[Any]]:
    found: defaultdict[object, frozenset[Any]] = defaultdict(frozenset)
    for rows in queries:
        for row in rows:
            found[row[0]] |= {row}
    return found
