import asyncio

from channels.db import database_sync_to_async

from games.api.inputs import AfterInput
from games.chat.reading import Feed
from games.engine import Json
from games.models import Status
from games.notices import invitations
from games.services import access, announce, history, limits, lists, moves, presence, views
from games.sockets.base import PlayerSocket


class GameSocket(PlayerSocket):
    _seq: int
    """The newest move that the client has."""
    _view: Json | None = None

    def group(self) -> str:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        game = access.visible_game(self.player, self.game_id)
        self._seq = min(
            AfterInput.read({"after": self.request.GET.get("after", game.seq)})["after"], game.seq
        )
        said = self.request.GET.get("chat_after")
        self._chat = Feed(game, None if said is None else AfterInput.read({"after": said})["after"])
        return announce.game_group(game.pk)

    async def chat_changed(self, message: Json) -> None:
        self._chat.stale = True
        await self._send_all(self.news)

    async def review(self, message: Json) -> None:
        self._chat.stale = True
        await super().review(message)

    async def changed(self, message: Json) -> None:
        if message["seq"] is None or message["seq"] > self._seq:
            await super().changed(message)

    async def disconnect(self, code: int) -> None:
        if not (self._group and self.may_play):
            return
        if await database_sync_to_async(presence.leave)(self.game_id, self.player):
            await asyncio.sleep(presence.GRACE.total_seconds() + announce.TIMER_SLACK)
            await database_sync_to_async(announce.changed)(self.game_id)

    def news(self) -> list[Json]:
        game = (moves.attend if self.may_play else moves.glance)(self.player, self.game_id)
        if self.may_play:
            presence.stay(game, self.player)
        self.game_over = game.status == Status.FINISHED
        messages: list[Json] = []
        for after in range(self._seq, game.seq, history.MOST_MOVES):
            missed = history.moves_after(game, self.player, after)
            messages += [{"type": "events", "seq": seq, "events": events} for seq, events in missed.items()]
        self._seq = game.seq
        view = views.view(game, self.player)
        if (timeless := view | {"now": None}) != self._view:
            self._view = timeless
            messages.append({"type": "view", "seq": game.seq, "view": view})
        return messages + self._chat.news(game, self.player)

    def answer(self, message: Json) -> list[Json]:
        if message.get("type") != "move":
            return super().answer(message)
        limits.spend(self.player, "moves")
        game = moves.make_move(self.player, self.game_id, message.get("move"), message.get("key"))
        return [*self.news(), {"type": "accepted", "id": message.get("id"), "seq": game.seq}]


class WaitingSocket(PlayerSocket):
    _deadlines: list[tuple[int, object]] | None = None
    _invited_to: tuple[int, ...] = ()

    def group(self) -> str:
        return announce.player_group(self.player.pk)

    def news(self) -> list[Json]:
        return [*self._waiting(), *self._invitations()]

    def _invitations(self) -> list[Json]:
        found = invitations.listed(self.player).items
        tables = tuple(each["game"]["id"] for each in found)
        if tables == self._invited_to:
            return []
        self._invited_to = tables
        return [{"type": "invitations", "invitations": found}]

    def _waiting(self) -> list[Json]:
        games = lists.waiting_for(self.player)
        deadlines = [(game["id"], game["deadline"]) for game in games]
        if deadlines == self._deadlines:
            return []
        self._deadlines = deadlines
        return [{"type": "waiting", "games": games}]
