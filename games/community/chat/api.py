from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.chat import muting, reading, rooms, writing
from games.community.chat.models import LONGEST_TEXT
from games.services.paging import Page

route = Router("chat")
KEY = "Makes it safe to send a message again: the same key and text count once. Up to 200 ASCII characters."


class ChatInput(Input):
    text = serializers.CharField(max_length=LONGEST_TEXT, help_text="Plain text. Line breaks become spaces.")


class ChatQuery(Input):
    after = serializers.IntegerField(
        required=False, min_value=0, max_value=2**31 - 1, help_text="The `revision` of an earlier answer."
    )


class MuteInput(Input):
    name = serializers.CharField(max_length=40)


@route("GET", "games/<int:game_id>/chat/", query=ChatQuery, paged=True)
def get_chat(call: Call, game_id: int) -> reading.ChatPage:
    """Read a table's chat.

    The newest messages come first. With `after` it is what was written or removed since, oldest first.
    A spectator gets `not_seated`, unless they are in the table's group.
    """
    game = rooms.table(call.player, game_id)
    query = ChatQuery.read_query(call.request.GET)
    return reading.read(game, call.player, query.get("after"), call.wanted_page())


@route("POST", "games/<int:game_id>/chat/", body=ChatInput, status=201, headers={"Idempotency-Key": KEY})
def say_in_chat(call: Call, game_id: int) -> reading.ChatMessage:
    """Say something at a table.

    Before, during or after its game. Refused with `not_seated`, `rate_limited`, `chat_full` or `key_reused`.
    """
    key = call.request.headers.get("Idempotency-Key")
    message = writing.say(call.player, game_id, key=key, **ChatInput.read(call.body()))
    return reading.shown(message)


@route("PUT", "games/<int:game_id>/chat/mute/")
def mute_chat(call: Call, game_id: int) -> None:
    """Mute a table's whole chat, for yourself."""
    muting.mute_game(call.player, game_id, muted=True)


@route("DELETE", "games/<int:game_id>/chat/mute/")
def unmute_chat(call: Call, game_id: int) -> None:
    """Get a table's chat again."""
    muting.mute_game(call.player, game_id, muted=False)


@route("GET", "me/mutes/", lists=("MutedPlayers", "players"))
def list_muted_players(call: Call) -> Page[muting.MutedPlayer]:
    """List the players whom you have muted."""
    return muting.muted_players(call.player, call.wanted_page())


@route("POST", "me/mutes/", body=MuteInput)
def mute_player(call: Call) -> None:
    """Mute a player at every table and in every group.

    They aren't told. Refused with `no_such_player`.
    """
    muting.mute(call.player, **MuteInput.read(call.body()))


@route("DELETE", "me/mutes/<str:name>/")
def unmute_player(call: Call, name: str) -> None:
    """Get a player's messages again."""
    muting.unmute(call.player, name)
