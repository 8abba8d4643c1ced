"""What features send over the sockets. A feature adds its class to a set below, in its app's `ready`.

Each socket makes its own instance, and calls it in the database's thread.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from accounts.models import User
from games.engine import Json
from games.models import Game


class Feed(ABC):
    message: ClassVar[type[Struct]]
    """What it sends, for the OpenAPI document."""
    stale = True
    """The socket sets it when there may be news, and the feed clears it.

    A feed is asked after every move, so it should make no query unless this is set.
    """

    @staticmethod
    @abstractmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[Any, ...]]:
        """Rows that change when the feed has news, each starting with one of these games' or players' ids.

        They are read now and then for many sockets at once, in case a message was lost.
        """


class GameFeed(Feed):
    """On a game's socket. It is `stale` after `announce.feed_changed`."""

    @abstractmethod
    def __init__(self, game: Game, query: Json) -> None: ...

    @abstractmethod
    def is_behind(self, game_id: int) -> bool:
        """Whether there is news of which no message has told."""

    @abstractmethod
    def news(self, game: Game, user: User) -> Sequence[Struct]: ...


class PlayerFeed(Feed):
    """On the socket of a player's lists. `announce.player_feeds_changed` and a review make it `stale`."""

    @abstractmethod
    def news(self, user: User) -> Sequence[Struct]: ...


GAME_FEEDS: set[type[GameFeed]] = set()
PLAYER_FEEDS: set[type[PlayerFeed]] = set()
