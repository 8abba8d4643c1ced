"""Views, moves and hints."""

from rest_framework import serializers

from accounts.models import Scope
from games.api.inputs import Input, SentMove
from games.api.router import Call, Router
from games.services import kept
from games.services.play import looking, moves, pausing, solo
from games.services.views import game_view, hints, polling
from games.services.views.game_view import View
from games.services.views.loaded import LoadedGame

route = Router("playing")
_DRAW = {"type": "draw", "at": "0"}
_KEY = "Makes it safe to send a move again: the same key and body count once. Up to 200 ASCII characters."


@route("GET", "games/<int:game_id>/", polled=True)
def get_game(call: Call, game_id: int) -> View:
    """See a game: your hand, the table and your legal moves."""
    asks = call.request.headers.get("If-None-Match")
    if asks and (tag := polling.quick_view_tag(call.player, game_id, attending=call.may_play)):
        call.stop_if_known(tag)
    loaded = LoadedGame((looking.attend if call.may_play else looking.glance)(call.player, game_id))
    call.stop_if_known(polling.view_tag(loaded, call.player))
    return game_view.view(loaded, call.player)


@route(
    "POST",
    "games/<int:game_id>/moves/",
    body=SentMove,
    example=_DRAW,
    headers={"Idempotency-Key": _KEY},
    budget="moves",
)
def make_move(call: Call, game_id: int) -> View:
    """Make a move.

    Fill one of the view's `offers`, and add its `at`. A move for another moment gets 409 `too_late`, and
    one that the rules refuse gets 422. A refused move changes nothing.
    """
    play = moves.make_move(call.player, game_id, call.body(), call.request.headers.get("Idempotency-Key"))
    return game_view.view(LoadedGame.after(play), call.player)


@route("POST", "games/<int:game_id>/resign/", budget="moves")
def resign_game(call: Call, game_id: int) -> View:
    """Give up, and be placed last."""
    return call.view(moves.resign(call.player, game_id))


@route("POST", "games/<int:game_id>/return/")
def return_to_seat(call: Call, game_id: int) -> View:
    """Take your seat back from a stand-in."""
    return call.view(moves.come_back(call.player, game_id))


@route("PUT", "games/<int:game_id>/pause/")
def agree_to_pause(call: Call, game_id: int) -> View:
    """Propose to pause a live game, or agree to that.

    It pauses once all the people who are still playing have. Problems: `not_live`, `no_pause_left`, and
    `rate_limited` for a second proposal within a minute.
    """
    return call.view(pausing.ask(call.player, game_id))


@route("DELETE", "games/<int:game_id>/pause/")
def end_pause(call: Call, game_id: int) -> View:
    """Turn a pause down, or say that you are ready to end it.

    The game goes on 5 seconds after the last is ready, and at most 2 minutes after the first.
    """
    return call.view(pausing.play_on(call.player, game_id))


@route("PUT", "games/<int:game_id>/hold/")
def hold_computer_players(call: Call, game_id: int) -> View:
    """Have the computer players wait while you choose.

    For the only person still playing. It lasts until `held_until`, or the next move. Your own clock runs on.
    """
    return call.view(solo.hold(call.player, game_id))


@route("DELETE", "games/<int:game_id>/hold/")
def release_computer_players(call: Call, game_id: int) -> View:
    """Let the computer players go on."""
    return call.view(solo.release(call.player, game_id))


@route("POST", "games/<int:game_id>/skip/")
def skip_to_result(call: Call, game_id: int) -> View:
    """Have the computer players finish at once, when no person is left in, not even with a stand-in.

    The view is that of the finished game, unless the rest takes more than two seconds.
    """
    return call.view(solo.skip(call.player, game_id))


@route("GET", "games/<int:game_id>/hints/")
def get_hints(call: Call, game_id: int) -> hints.Hints:
    """Ask why each of your cards can't be laid now."""
    return hints.hints(LoadedGame(kept.visible_game(call.player, game_id)), call.player)


class PreviewQuery(Input):
    seq = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="That of your view. If the game has moved on since, the preview is empty and not refused.",
    )


@route("POST", "games/<int:game_id>/preview/", body=SentMove, query=PreviewQuery, scope=Scope.READ)
def preview_move(call: Call, game_id: int) -> hints.Preview:
    """Ask what a move would do, without making it.

    For `play`, `blitz` and `defend`. It is refused as the move would be, and any other gets `no_preview`.
    """
    query, sent = PreviewQuery.read_query(call.request.GET), call.body()
    loaded = LoadedGame(kept.visible_game(call.player, game_id))
    return hints.preview(loaded, call.player, sent, query.get("seq"))
