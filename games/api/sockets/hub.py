"""The sockets of one process, and the one channel on which they all hear of changes."""

import asyncio
import logging
from collections import defaultdict
from typing import Any
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer

from games.api.sockets.room import Member, Room
from games.api.sockets.threads import in_thread
from games.api.sockets.upkeep import Upkeep
from games.engine import Json
from games.services import access, announce, kept
from madsite.operations import metrics

logger = logging.getLogger(__name__)

WATCH_SECONDS = 2
"""How long a live game can lag while the channel layer is down."""

_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, "Hub"] = WeakKeyDictionary()


def current() -> "Hub":
    """The hub of the running event loop."""
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]


class Hub:
    def __init__(self) -> None:
        self._layer = get_channel_layer()
        self._rooms: dict[str, Room] = {}
        self._accounts: defaultdict[str, set[Member]] = defaultdict(set)
        self._upkeep = Upkeep()
        self._channel: str | None = None
        self._subscribing = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()

    def sockets_of(self, user_id: int) -> int:
        return len(self._accounts.get(announce.account_group(user_id), ()))

    def enter(self, member: Member, group: str) -> Room:
        """Put a socket into the room of its group. Follow it with `subscribe`."""
        room = self._rooms[group] = self._rooms.get(group) or Room(group)
        room.members.append(member)
        self._accounts[announce.account_group(member.player.pk)].add(member)
        self._upkeep.add(member)
        metrics.SOCKETS.inc()
        return room

    def leave(self, member: Member, room: Room) -> None:
        account = announce.account_group(member.player.pk)
        room.remove(member)
        self._accounts[account].remove(member)
        metrics.SOCKETS.dec()
        if not room.members:
            del self._rooms[room.group]
        if not self._accounts[account]:
            del self._accounts[account]
        self._start(self._unsubscribe(room.group, account))

    async def subscribe(self, member: Member, room: Room) -> None:
        async with self._subscribing:
            if not self._channel:
                self._channel = await self._layer.new_channel()
                for work in (self._listen(), self._find_lost_moves(), self._upkeep.run()):
                    self._start(work)
            for group in (room.group, announce.account_group(member.player.pk)):
                if self._is_wanted(group):
                    await self._layer.group_add(group, self._channel)

    async def _unsubscribe(self, *groups: str) -> None:
        async with self._subscribing:
            for group in groups:
                if self._channel and not self._is_wanted(group):
                    await self._layer.group_discard(group, self._channel)

    def _is_wanted(self, group: str) -> bool:
        return group in self._rooms or group in self._accounts

    async def _listen(self) -> None:
        while True:
            try:
                self._hear(await self._layer.receive(self._channel))
            except Exception:
                logger.exception("The sockets can't hear the channel layer.")
                await asyncio.sleep(WATCH_SECONDS)

    def _hear(self, message: Json) -> None:
        kind, group = message["type"], message["group"]
        for member in self._accounts.get(group, ()):
            dismissed = kind == "dismiss"
            self._start(member.end(message["reason"]) if dismissed else member.review(account_changed=True))
        if room := self._rooms.get(group):
            if (seq := message.get("seq")) and (game_id := room.live_game()):
                kept.note_move(game_id, seq)
            room.fall_behind(seq, feeds=kind == "feed_changed", game=message.get("game"))

    async def _find_lost_moves(self) -> None:
        """Catch up on live games' moves whose message was lost. Others wait for their sockets' reviews."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            rooms = {game_id: room for room in self._rooms.values() if (game_id := room.live_game())}
            try:
                newest = await in_thread(access.newest_moves, list(rooms)) if rooms else {}
            except Exception as error:
                logger.warning("The sockets can't look for lost moves: %s", type(error).__name__)
                continue
            for game_id, seq in newest.items():
                rooms[game_id].fall_behind(seq)

    def _start(self, work: Any) -> None:
        """Start a task and hold on to it, which the event loop doesn't."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
