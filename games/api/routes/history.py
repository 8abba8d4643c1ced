"""Events and replays."""

from rest_framework import serializers

from games.api.inputs import AfterInput
from games.api.router import Call, Router
from games.services import access
from games.services.views import history, polling, replays

route = Router("history")


@route("GET", "games/<int:game_id>/events/", query=AfterInput, polled=True)
def events(call: Call, game_id: int) -> history.EventList:
    """Read what has happened since a move."""
    game = access.visible_game(call.player, game_id)
    after = AfterInput.read_query(call.request.GET)["after"]
    call.stop_if_known(polling.events_tag(game, call.player, after))
    return history.events_after(game, call.player, after)


@route("GET", "games/<int:game_id>/replay/", query=AfterInput)
def missed(call: Call, game_id: int) -> replays.Replay:
    """See what you have missed in a game by correspondence.

    Ask with the view's `last_move` as `after`.
    """
    game = access.visible_game(call.player, game_id)
    asked = AfterInput.read_query(call.request.GET)
    return replays.missed(game, call.player, **asked)


class PositionsQuery(AfterInput):
    seat = serializers.CharField(required=False, help_text="A seat, `public` or `all`. By default your own.")


@route("GET", "games/<int:game_id>/positions/", query=PositionsQuery)
def positions(call: Call, game_id: int) -> replays.Positions:
    """Step through a game, with the hand and the table after each move.

    Another seat's sight, and `all`, get `not_over` until the game is over.
    """
    game = access.visible_game(call.player, game_id)
    after = AfterInput.read_query(call.request.GET)["after"]
    return replays.positions(game, call.player, after, call.request.GET.get("seat"))
