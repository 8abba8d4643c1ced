"""The socket of a game."""

import asyncio
from contextlib import AbstractContextManager, nullcontext, suppress

from django.db import InternalError, OperationalError
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework import serializers

from games.api.inputs import Input
from games.api.sockets.base import PlayerSocket
from games.api.sockets.endings import Ended, reason_for
from games.api.sockets.feeds import GAME_FEEDS
from games.api.sockets.messages import (
    AcceptedMessage,
    EventsMessage,
    HintsMessage,
    PreviewMessage,
    ViewMessage,
)
from games.api.sockets.room import Batch
from games.api.sockets.threads import in_thread
from games.engine import Json
from games.models import Game, Pace, Status
from games.problems import bad_request
from games.services import access, announce, kept, limits, presence
from games.services.play import looking, moves
from games.services.timing import arrivals
from games.services.views import game_view, hints, history, polling
from games.services.views.loaded import LoadedGame

MOVES_A_PIECE = 50


class GameQuery(Input):
    after = serializers.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    chat_after = serializers.IntegerField(required=False, min_value=0, max_value=2**31 - 1)


class GameSocket(PlayerSocket):
    budget = "moves"
    takes = ("move", "hints", "preview", "ping")
    game_id: int
    _revision: int | None = None
    _version: int | None = None
    """Both are of the last view that was sent. Thousands of idle sockets can't each keep a whole one."""

    def group(self) -> str:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        query = GameQuery.read_whole_query(self.request.GET)
        game = (looking.attend if self.may_play else looking.glance)(self.player, self.game_id)
        self.seq = min(query.get("after", game.seq), game.seq)
        self._seq_at_start, self.live_game = game.seq, _live_id(game)
        self._feeds = [feed(game, query) for feed in GAME_FEEDS]
        return announce.game_group(game.pk)

    def backlog(self) -> list[Struct]:
        if self.seq >= self._seq_at_start:
            return []
        return self._missed(self._load(), MOVES_A_PIECE)

    def _missed(self, loaded: LoadedGame, most: int) -> list[Struct]:
        """The events of the next moves that the client lacks. They count as sent from now."""
        missed = history.moves_after(loaded, self.player, self.seq, most)
        self.seq = min(self.seq + most, loaded.game.seq)
        return [EventsMessage(seq, events) for seq, events in missed.items()]

    def _load(self) -> LoadedGame:
        return LoadedGame(kept.visible_game(self.player, self.game_id))

    def arrival(self, *, in_line: bool) -> AbstractContextManager[None]:
        # A move counts from now, though it may have to wait for its share, its room and a thread.
        if not self.leased_seat:
            return nullcontext()
        return (arrivals.waiting if self.live_game and not in_line else arrivals.in_line)(self.game_id)

    async def closed(self) -> None:
        if not (self.room and self.may_play):
            return
        # Without the database, the lease runs out by itself.
        with suppress(OperationalError, InternalError):
            if await in_thread(presence.leave, self.game_id, self.player):
                await asyncio.sleep(presence.GRACE.total_seconds() + announce.TIMER_SLACK)
                await in_thread(announce.look_again, self.game_id)

    def news(self, batch: Batch) -> list[Struct]:
        loaded = self._look(batch)
        game, messages = loaded.game, list[Struct]()
        while self.seq < game.seq:
            messages += self._missed(loaded, history.MOST_MOVES)
        if (version := hash((self.language, polling.view_version(loaded, self.player)))) != self._version:
            messages.append(ViewMessage(game.seq, game_view.view(loaded, self.player)))
        for feed in self._feeds:
            feed.stale |= batch.feeds_changed
            messages += feed.news(game, self.player)
        self.seq, self._revision, self._version = game.seq, game.revision, version
        self.game_over = game.status == Status.FINISHED
        self.live_game = _live_id(game)
        return messages

    def sent(self) -> frozenset[tuple[int, object]]:
        return frozenset([(self.game_id, self._revision)])

    def recheck(self, batch: Batch, *, account_changed: bool) -> list[Struct]:
        for feed in self._feeds:
            feed.stale = feed.stale or account_changed or feed.is_behind(self.game_id)
        return self.news(batch)

    def answer(self, message: Json, batch: Batch) -> list[Struct]:
        match message.get("type"):
            case "move":
                return self._move(message, batch)
            case "hints":
                found = hints.hints(self._load_for_advice(), self.player)
                return [HintsMessage(**asdict(found), id=message.get("id"))]
            case "preview":
                return [self._preview(message)]
        return super().answer(message, batch)

    def _load_for_advice(self) -> LoadedGame:
        limits.spend(self.player, "requests")
        return self._load()

    def _preview(self, message: Json) -> PreviewMessage:
        loaded, seq = self._load_for_advice(), message.get("seq")
        if not isinstance(seq, int | None):
            raise bad_request("seq", _("A seq is an integer."))
        found = hints.preview(loaded, self.player, message.get("move"), seq)
        return PreviewMessage(**asdict(found), id=message.get("id"))

    def _move(self, message: Json, batch: Batch) -> list[Struct]:
        limits.spend(self.player, "moves")
        play = moves.make_move(self.player, self.game_id, message.get("move"), message.get("key"))
        batch.loaded, batch.moved = LoadedGame.after(play), True
        try:
            return [*self.news(batch), AcceptedMessage(message.get("id"), play.game.seq)]
        except Exception as error:
            # The move counts, so it mustn't get a problem. The client resumes, and sends it again by its key.
            raise Ended(reason_for(error)) from error

    def _look(self, batch: Batch) -> LoadedGame:
        """The batch's game, once this socket's player has looked at it and holds their lease."""
        if batch.loaded:
            access.require_visible(self.player, batch.loaded.game)
        else:
            batch.loaded = self._load()
        game = (looking.keep_attending if self.may_play else looking.keep_glancing)(
            self.player, batch.loaded.game
        )
        arrived = self.may_play and presence.stay(game, self.player)
        seat = game.seat_of(self.player) if self.may_play else None
        self.leased_seat = seat.pk if seat else None
        if arrived or game is not batch.loaded.game:
            batch.loaded = LoadedGame(game)
        return batch.loaded


def _live_id(game: Game) -> int | None:
    return game.pk if game.pace == Pace.LIVE and game.status != Status.FINISHED else None
