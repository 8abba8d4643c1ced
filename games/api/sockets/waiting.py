"""The socket of a player's lists."""

from msgspec import Struct

from games.api.sockets.base import PlayerSocket
from games.api.sockets.feeds import PLAYER_FEEDS
from games.api.sockets.messages import WaitingMessage
from games.api.sockets.room import Batch
from games.services import announce
from games.services.views.waiting import WaitingList


class WaitingSocket(PlayerSocket):
    def group(self) -> str:
        self._list, self._feeds = WaitingList(), [feed() for feed in PLAYER_FEEDS]
        return announce.player_group(self.player.pk)

    def news(self, batch: Batch) -> list[Struct]:
        games = self._list.if_changed(self.player)
        of_features = [message for feed in self._feeds for message in feed.news(self.player)]
        return of_features if games is None else [WaitingMessage(games), *of_features]

    def sent(self) -> frozenset[tuple[int, object]]:
        return frozenset((self._list.deadlines or {}).items())
