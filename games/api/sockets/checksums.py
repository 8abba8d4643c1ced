"""Checksums of what sockets depend on. A few queries give them for any number of sockets.

A checksum is never sent. It only spares a socket the review that would find nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.api.sockets.feeds import GAME_FEEDS, PLAYER_FEEDS
from games.models import Game, Seat
from games.services.timing.clocks import weekday_in
from games.services.views.polling import SHOWN_OF_ACCOUNT


class SocketState(NamedTuple):
    user_id: int
    session_key: str | None
    game_id: int | None
    """None for the socket of the player's lists."""
    sent: frozenset[tuple[int, object]]
    """The game with the `revision` that it has sent, or each game that waits with its deadline and reason."""


def checksums(sockets: Sequence[SocketState]) -> list[int | None]:
    """One for each socket, or None if it has missed a change. Those that it has sent don't alter it."""
    now = timezone.now()
    game_ids = {each.game_id for each in sockets if each.game_id}
    listeners = {each.user_id for each in sockets if each.game_id is None}
    users = User.objects.filter(pk__in={each.user_id for each in sockets})
    logins = Session.objects.filter(pk__in={each.session_key for each in sockets}, expire_date__gt=now)
    games = Game.objects.filter(pk__in=game_ids).values_list("pk", "revision", "time_zone")
    seats = Seat.objects.filter(game__in=game_ids).annotate(online=Q(online_until__gt=now))
    awaited = Seat.objects.filter(user__in=listeners, deadline__isnull=False)

    by_user = _by_first(users.values_list("pk", "is_active", "password", "language", "api_tokens"))
    by_login = _by_first(logins.values_list("pk", "session_data"))
    by_game = _by_first(
        ((game, weekday_in(zone, now)) for game, _revision, zone in games),
        seats.values_list("game", "letter", "online", *SHOWN_OF_ACCOUNT),
        *(feed.watched(game_ids) for feed in GAME_FEEDS),
    )
    by_listener = _by_first(*(feed.watched(listeners) for feed in PLAYER_FEEDS))
    revisions = _by_first(row[:2] for row in games)
    awaited_rows = awaited.values_list("user", "game", "deadline", "wait_reason")
    waits = _by_first((user, game, (deadline, reason)) for user, game, deadline, reason in awaited_rows)

    def checksum(each: SocketState) -> int | None:
        user, game = each.user_id, each.game_id
        if each.sent != (revisions[game] if game else {row[1:] for row in waits[user]}):
            return None
        return hash((by_user[user], by_login[each.session_key], by_game[game] if game else by_listener[user]))

    return list(map(checksum, sockets))


def _by_first(*queries: Iterable[tuple[Any, ...]]) -> defaultdict[object, frozenset[Any]]:
    """The rows of all these queries, grouped by their first value."""
    found = defaultdict(list)
    for rows in queries:
        for row in rows:
            found[row[0]].append(row)
    return defaultdict(frozenset, {key: frozenset(rows) for key, rows in found.items()})
