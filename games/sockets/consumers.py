from games.api.inputs import AfterInput
from games.engine import Json
from games.services import access, announce, history, limits, lists, moves, views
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
        return announce.game_group(game.pk)

    async def changed(self, message: Json) -> None:
        if message["seq"] is None or message["seq"] > self._seq:
            await super().changed(message)

    def news(self) -> list[Json]:
        game = moves.attend(self.player, self.game_id)
        messages: list[Json] = []
        for after in range(self._seq, game.seq, history.MOST_MOVES):
            missed = history.moves_after(game, self.player, after)
            messages += [{"type": "events", "seq": seq, "events": events} for seq, events in missed.items()]
        self._seq = game.seq
        view = views.view(game, self.player)
        if (timeless := view | {"now": None}) != self._view:
            self._view = timeless
            messages.append({"type": "view", "seq": game.seq, "view": view})
        return messages

    def answer(self, message: Json) -> list[Json]:
        if message.get("type") != "move":
            return super().answer(message)
        limits.spend(self.player, "moves")
        game = moves.make_move(self.player, self.game_id, message.get("move"), message.get("key"))
        return [*self.news(), {"type": "accepted", "id": message.get("id"), "seq": game.seq}]


class WaitingSocket(PlayerSocket):
    _deadlines: list[tuple[int, object]] | None = None

    def group(self) -> str:
        return announce.player_group(self.player.pk)

    def news(self) -> list[Json]:
        games = lists.waiting_for(self.player)
        deadlines = [(game["id"], game["deadline"]) for game in games]
        if deadlines == self._deadlines:
            return []
        self._deadlines = deadlines
        return [{"type": "waiting", "games": games}]
