"""Events and replays."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import AfterInput
from games.services import access
from games.services.views import history, polling, replays


class Events(Endpoint):
    @declare(history.EventList, query=AfterInput, polled=True, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """Read what has happened since a move."""
        game = access.visible_game(self.player, game_id)
        after = AfterInput.read_query(request.GET)["after"]
        tag = polling.events_tag(game, self.player, after)
        return self.unless_known(tag, lambda: history.events_after(game, self.player, after))


class Replay(Endpoint):
    @declare(replays.Replay, query=AfterInput, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """See what you have missed in a game by correspondence.

        Ask with the view's `last_move` as `after`.
        """
        game = access.visible_game(self.player, game_id)
        asked = AfterInput.read_query(request.GET)
        return Response(replays.missed(game, self.player, **asked))


class PositionsQuery(AfterInput):
    seat = serializers.CharField(required=False, help_text="A seat, `public` or `all`. By default your own.")


class Positions(Endpoint):
    @declare(replays.Positions, query=PositionsQuery, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """Step through a game, with the hand and the table after each move.

        Another seat's sight, and `all`, get `not_over` until the game is over.
        """
        game = access.visible_game(self.player, game_id)
        after = AfterInput.read_query(request.GET)["after"]
        return Response(replays.positions(game, self.player, after, request.GET.get("seat")))
