"""Views, moves and hints."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input, SentMove
from games.services.play import looking, moves
from games.services.views import game_view, hints, polling
from games.services.views.game_view import View
from games.services.views.loaded import LoadedGame

_DRAW = {"type": "draw", "at": "0"}
_KEY = "Makes it safe to send a move again: the same key and body count once. Up to 200 ASCII characters."


class GameView(Endpoint):
    @declare(View, polled=True, tag="playing")
    def get(self, request: Request, game_id: int) -> Response:
        """See a game: your hand, the table and your legal moves."""
        if request.headers.get("If-None-Match"):
            tag = polling.quick_view_tag(self.player, game_id, attending=self.may_play)
            if tag and self.knows(tag):
                return self.unchanged(tag)
        look = looking.attend if self.may_play else looking.glance
        loaded = LoadedGame(look(self.player, game_id))
        return self.unless_known(
            polling.view_tag(loaded, self.player), lambda: game_view.view(loaded, self.player)
        )


class Moves(Endpoint):
    budget = "moves"

    @declare(View, body=SentMove, example=_DRAW, headers={"Idempotency-Key": _KEY}, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Make a move.

        Fill one of the view's `offers`, and add its `at`. A move for another moment gets 409 `too_late`, and
        one that the rules refuse gets 422. A refused move changes nothing.
        """
        play = moves.make_move(self.player, game_id, self.body(), request.headers.get("Idempotency-Key"))
        return Response(game_view.view(LoadedGame.after(play), self.player))


class Resign(Endpoint):
    budget = "moves"

    @declare(View, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Give up, and be placed last."""
        return self.show(moves.resign(self.player, game_id))


class Return(Endpoint):
    @declare(View, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Take your seat back from a stand-in."""
        return self.show(moves.come_back(self.player, game_id))


class Hints(Endpoint):
    @declare(hints.Hints, tag="playing")
    def get(self, request: Request, game_id: int) -> Response:
        """Ask why each of your cards can't be laid now."""
        return Response(hints.hints(self.player, game_id))


class PreviewQuery(Input):
    seq = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="That of your view. If the game has moved on since, the preview is empty and not refused.",
    )


class Preview(Endpoint):
    only_reads = True

    @declare(hints.Preview, body=SentMove, query=PreviewQuery, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Ask what a move would do, without making it.

        For `play`, `blitz` and `defend`. It is refused as the move would be, and any other gets `no_preview`.
        """
        query = PreviewQuery.read_query(request.GET)
        return Response(hints.preview(self.player, game_id, self.body(), query.get("seq")))
