from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import AfterInput
from games.api.shapes import declare, history
from games.api.shapes.games import GameList
from games.services import access
from games.services.views import lists, replays


class PositionsQuery(AfterInput):
    seat = serializers.CharField(required=False, help_text="A seat, `public` or `all`. By default your own.")


class Running(Endpoint):
    @declare(GameList, paged=True, tag="tables")
    def get(self, request: Request) -> Response:
        """List other people's public games to watch, live ones first."""
        return Response(lists.to_watch_page(self.player, self.wanted_page()).as_json("games"))


class Positions(Endpoint):
    @declare(history.Positions, query=PositionsQuery, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """Step through a game, with the hand and the table after each move.

        Another seat's sight, and `all`, get `not_over` until the game is over.
        """
        game = access.visible_game(self.player, game_id)
        after = AfterInput.read({"after": request.GET.get("after", 0)})["after"]
        return Response(replays.positions(game, self.player, after, request.GET.get("seat")))


class Record(Endpoint):
    @declare(history.Record, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """Get the record of a finished game.

        Until then it gets `not_over`.
        """
        return Response(replays.record(access.visible_game(self.player, game_id)))
