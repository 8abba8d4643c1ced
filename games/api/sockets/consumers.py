"""The socket of a game, and that of a player's lists."""

import asyncio
from contextlib import nullcontext, suppress

import msgspec
from django.db import InternalError, OperationalError

from games.api.inputs import AfterInput
from games.api.responses import as_problem
from games.api.sockets.base import PlayerSocket
from games.api.sockets.endings import Ended, reason_for
from games.api.sockets.room import Round, in_thread
from games.community.chat.reading import Feed
from games.community.club import invitations
from games.engine import Json
from games.models import Pace, Status
from games.services import access, announce, limits, presence
from games.services.play import looking, moves
from games.services.timing import arrivals
from games.services.views import game_view, history
from games.services.views.loaded import LoadedGame
from games.services.views.waiting import WaitingList

_sorted_json = msgspec.json.Encoder(enc_hook=str, order="sorted").encode


class GameSocket(PlayerSocket):
    takes = ("move", "ping")
    game_id: int
    _view: int | None = None
    """A hash of the last one sent. Thousands of idle sockets can't each keep a whole view."""

    def group(self) -> str:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        game = (looking.attend if self.may_play else looking.glance)(self.player, self.game_id)
        self.seq = min(AfterInput.read({"after": self.request.GET.get("after", game.seq)})["after"], game.seq)
        said = self.request.GET.get("chat_after")
        self._chat = Feed(game, None if said is None else AfterInput.read({"after": said})["after"])
        return announce.game_group(game.pk)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A move counts from now, though it may have to wait for its room's turn and for a thread."""
        with arrivals.waiting(self.game_id) if self.leased_seat else nullcontext():
            await super().receive(text_data, bytes_data)

    async def disconnect(self, code: int) -> None:
        if not (self.room and self.may_play):
            return
        # Without the database, the lease runs out by itself.
        with suppress(OperationalError, InternalError):
            if await in_thread(presence.leave, self.game_id, self.player, at_the_door=True):
                await asyncio.sleep(presence.GRACE.total_seconds() + announce.TIMER_SLACK)
                await in_thread(announce.look_again, self.game_id)

    def news(self, shared: Round) -> list[Json]:
        loaded = self._look(shared)
        game, messages = loaded.game, list[Json]()
        for after in range(self.seq, game.seq, history.MOST_MOVES):
            missed = history.moves_in(loaded, self.player, after)
            messages += [{"type": "events", "seq": seq, "events": events} for seq, events in missed.items()]
        view = game_view.view_in(loaded, self.player)
        if (shown := hash(_sorted_json(view | {"now": None}))) != self._view:
            messages.append({"type": "view", "seq": game.seq, "view": view})
        self._chat.stale |= shared.chat
        messages += self._chat.news(game, self.player)
        self.seq, self._view, self.game_over = game.seq, shown, game.status == Status.FINISHED
        self.live_game = game.pk if game.pace == Pace.LIVE and not self.game_over else None
        return messages

    def told(self) -> frozenset[tuple[int, object]]:
        return frozenset([(self.game_id, self.seq)])

    def recheck(self, shared: Round, *, account_changed: bool) -> list[Json]:
        self._chat.stale = self._chat.stale or account_changed or self._chat.is_behind(self.game_id)
        return self.news(shared)

    def answer(self, message: Json, shared: Round) -> list[Json]:
        if message.get("type") != "move":
            return super().answer(message, shared)
        limits.spend(self.player, "moves")
        shared.loaded = LoadedGame.after(
            moves.make_move(self.player, self.game_id, message.get("move"), message.get("key"))
        )
        shared.moved = True
        accepted = {"type": "accepted", "id": message.get("id"), "seq": shared.loaded.game.seq}
        try:
            return [*self.news(shared), accepted]
        except Exception as error:
            # The move counts, so it mustn't get a problem. The client resumes, and sends it again by its key.
            raise Ended(reason_for(as_problem(error))) from error

    def _look(self, shared: Round) -> LoadedGame:
        if shared.loaded:
            access.require_visible(self.player, shared.loaded.game)
        else:
            shared.loaded = LoadedGame(access.visible_game(self.player, self.game_id))
        game = (looking.keep_attending if self.may_play else looking.keep_glancing)(
            self.player, shared.loaded.game
        )
        arrived = self.may_play and presence.stay(game, self.player)
        seat = game.seat_of(self.player) if self.may_play else None
        self.leased_seat = seat.pk if seat else None
        if arrived or game is not shared.loaded.game:
            shared.loaded = LoadedGame(game)
        return shared.loaded


class WaitingSocket(PlayerSocket):
    _invited_to: tuple[int, ...] = ()

    def group(self) -> str:
        self._list = WaitingList()
        return announce.player_group(self.player.pk)

    def news(self, shared: Round) -> list[Json]:
        games = self._list.if_changed(self.player)
        return [*([] if games is None else [{"type": "waiting", "games": games}]), *self._invitations()]

    def told(self) -> frozenset[tuple[int, object]]:
        return frozenset((self._list.deadlines or {}).items())

    def _invitations(self) -> list[Json]:
        found = invitations.listed(self.player).items
        tables = tuple(each["game"]["id"] for each in found)
        if tables == self._invited_to:
            return []
        self._invited_to = tables
        return [{"type": "invitations", "invitations": found}]
