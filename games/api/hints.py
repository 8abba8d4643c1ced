from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.shapes import declare, moves, tables
from games.services import hints


class Hints(Endpoint):
    @declare(moves.Hints, tag="playing")
    def get(self, request: Request, game_id: int) -> Response:
        """Ask why each of your cards can't be laid now."""
        return Response(hints.hints(self.player, game_id))


class Preview(Endpoint):
    only_reads = True

    @declare(tables.Preview, body=moves.SentMove, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Ask what a move would do, without making it.

        For `play`, `blitz` and `defend`. It is refused as the move would be, and any other gets `no_preview`.
        """
        return Response(hints.preview(self.player, game_id, self.body()))
