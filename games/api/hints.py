from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.api.shapes import declare, moves, tables
from games.services.views import hints


class Hints(Endpoint):
    @declare(moves.Hints, tag="playing")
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

    @declare(tables.Preview, body=moves.SentMove, query=PreviewQuery, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Ask what a move would do, without making it.

        For `play`, `blitz` and `defend`. It is refused as the move would be, and any other gets `no_preview`.
        """
        query = PreviewQuery.read({"seq": request.GET["seq"]} if "seq" in request.GET else {})
        return Response(hints.preview(self.player, game_id, self.body(), query.get("seq")))
