"""What a player's cards can do now. Nothing here changes a game."""

from accounts.models import User
from games.engine import AnyTable, Json, Refusal, Seat
from games.models import Game
from games.problems import Problem
from games.services import access
from games.services.play.moves import read_move
from games.services.views.loaded import LoadedGame
from games.text import hints as hint_texts


def hints(user: User, game_id: int) -> Json:
    game, table, seat = _load_seat(user, game_id)
    return {
        "at": str(table.moment),
        "seq": game.seq,
        "hints": hint_texts.hints(table, seat, game.vocabulary()),
    }


def preview(user: User, game_id: int, sent: object, seq: int | None = None) -> Json:
    """Return what a move would do. That is empty, and no fault, if the game has moved on since `seq`."""
    game, table, seat = _load_seat(user, game_id)
    if seq is not None and seq < game.seq:
        return {"at": str(table.moment), "text": "", "forecast": []}
    try:
        move, at = read_move(sent)
        if at != str(table.moment):
            raise Problem("too_late")
        return {"at": at, **hint_texts.preview(table, seat, move, game.vocabulary())}
    except Refusal as refusal:
        raise Problem.of_refusal(refusal, game.vocabulary()) from refusal


def _load_seat(user: User, game_id: int) -> tuple[Game, AnyTable, Seat]:
    game = access.visible_game(user, game_id)
    seat = access.own_seat(user, game).letter
    if not game.snapshot:
        raise Problem("not_started")
    return game, LoadedGame(game).table, seat
