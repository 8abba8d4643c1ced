from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.community.chat import muting, reading, shapes, writing
from games.community.chat.models import LONGEST_TEXT


class ChatInput(Input):
    text = serializers.CharField(max_length=LONGEST_TEXT, help_text="Plain text. Line breaks become spaces.")


class ChatQuery(Input):
    after = serializers.IntegerField(
        required=False, min_value=0, max_value=2**31 - 1, help_text="The `revision` of an earlier answer."
    )


class MuteInput(Input):
    name = serializers.CharField(max_length=40)


class Chat(Endpoint):
    @declare(shapes.ChatPage, query=ChatQuery, paged=True, tag="chat")
    def get(self, request: Request, game_id: int) -> Response:
        """Read a table's chat.

        The newest messages come first. With `after` it is what was written or removed since, oldest first.
        A spectator gets `not_seated`.
        """
        game = writing.seated_game(self.player, game_id)
        query = ChatQuery.read_query(request.GET)
        return Response(reading.read(game, self.player, query.get("after"), self.wanted_page()))

    @declare(shapes.ChatMessage, body=ChatInput, status=201, tag="chat")
    def post(self, request: Request, game_id: int) -> Response:
        """Say something at a table.

        Before, during or after its game. Refused with `not_seated`, `rate_limited` or `chat_full`.
        """
        message = writing.say(self.player, game_id, **ChatInput.read(self.body()))
        return Response(reading.shown(message), 201)


class GameMute(Endpoint):
    @declare(None, tag="chat")
    def put(self, request: Request, game_id: int) -> Response:
        """Mute a table's whole chat, for yourself."""
        muting.mute_game(self.player, game_id, muted=True)
        return Response(status=204)

    @declare(None, tag="chat")
    def delete(self, request: Request, game_id: int) -> Response:
        """Get a table's chat again."""
        muting.mute_game(self.player, game_id, muted=False)
        return Response(status=204)


class Mutes(Endpoint):
    @declare(shapes.MutedPlayers, paged=True, tag="chat")
    def get(self, request: Request) -> Response:
        """List the players whom you have muted."""
        return Response(muting.muted_players(self.player, self.wanted_page()).into(shapes.MutedPlayers))

    @declare(None, body=MuteInput, tag="chat")
    def post(self, request: Request) -> Response:
        """Mute a player at every table.

        They aren't told. Refused with `no_such_player`.
        """
        muting.mute(self.player, **MuteInput.read(self.body()))
        return Response(status=204)


class Unmute(Endpoint):
    @declare(None, tag="chat")
    def delete(self, request: Request, name: str) -> Response:
        """Get a player's messages again."""
        muting.unmute(self.player, name)
        return Response(status=204)
