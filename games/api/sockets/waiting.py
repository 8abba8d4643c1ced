"""The socket of a player's lists."""

from msgspec import Struct
from rest_framework import serializers

from accounts.models import Scope
from games.api.inputs import Input
from games.api.sockets.base import PlayerSocket
from games.api.sockets.feeds import PLAYER_FEEDS
from games.api.sockets.messages import WaitingChangesMessage, WaitingMessage
from games.api.sockets.room import Batch
from games.services import announce
from games.services.views.waiting import WaitingList
from games.services.views.waiting_changes import WaitingChanges


class WaitingQuery(Input):
    changes = serializers.BooleanField(default=False)


class WaitingSocket(PlayerSocket):
    needs = Scope.NOTICES
    _list: WaitingList | WaitingChanges

    def group(self) -> str:
        changes = WaitingQuery.read_whole_query(self.request.GET)["changes"]
        self._list = WaitingChanges() if changes else WaitingList()
        self._feeds = [feed() for feed in PLAYER_FEEDS]
        return announce.player_group(self.player.pk)

    def news(self, batch: Batch) -> list[Struct]:
        messages = self._waiting(batch)
        for feed in self._feeds:
            feed.stale |= batch.feeds_changed
            messages += feed.news(self.player)
        return messages

    def recheck(self, batch: Batch, *, account_changed: bool) -> list[Struct]:
        for feed in self._feeds:
            feed.stale = True
        return self.news(batch)

    def sent(self) -> frozenset[tuple[int, object]]:
        return frozenset((self._list.waits or {}).items())

    def _waiting(self, batch: Batch) -> list[Struct]:
        if isinstance(self._list, WaitingChanges):
            changes = self._list.if_changed(self.player, batch.games)
            return [] if changes is None else [WaitingChangesMessage(*changes)]
        games = self._list.if_changed(self.player)
        return [] if games is None else [WaitingMessage(games)]
