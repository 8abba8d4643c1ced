"""Telling a player, on the socket of their lists, that one of their games has ended."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.api.sockets.feeds import PlayerFeed
from games.models import Game, Seat
from games.services import packs
from games.services.views import lists
from games.services.views.lists import GameSummary

LOOKS_BACK = packs.PACK_AFTER
"""Far longer than it takes to notice a lost message. Until they are packed, finished games have an index."""


class GameOverMessage(Struct, tag="game_over"):
    """On `/ws/v1/me/`: a game in which you have a seat has ended since you connected. Once for each."""

    game: GameSummary


class GameOverFeed(PlayerFeed):
    message = GameOverMessage
    _known: tuple[int, ...] | None = None

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[Any, ...]]:
        return _just_finished(ids).values_list("user", "game")

    def news(self, user: User) -> list[GameOverMessage]:
        if not self.stale:
            return []
        self.stale = False
        known, self._known = self._known, tuple(_just_finished([user.pk]).values_list("game", flat=True))
        new = [] if known is None else [game_id for game_id in self._known if game_id not in known]
        return list(map(GameOverMessage, lists.summaries(user, new)))


def _just_finished(user_ids: Collection[int]) -> QuerySet[Seat]:
    # With a join, SQLite would go through all the games that these players have ever played.
    games = Game.objects.filter(finished__gt=timezone.now() - LOOKS_BACK, packed=False)
    return Seat.objects.filter(user__in=user_ids, game__in=games).order_by()
