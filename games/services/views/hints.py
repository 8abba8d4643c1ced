"""What a player's cards can do now. Nothing here changes a game."""

from typing import Annotated

from msgspec import Struct

from accounts.models import User
from games.engine import AnyTable, Refusal, Seat
from games.engine.mad.forecast import Forecast
from games.engine.shapes import doc
from games.models import Game
from games.problems import Problem
from games.services import access
from games.services.play.moves import read_move
from games.services.views.loaded import LoadedGame
from games.text import table as hint_texts


class Hints(Struct):
    """Why each of your cards can't be laid now."""

    at: str
    seq: int
    hints: Annotated[dict[str, hint_texts.Hint], doc("By card.")]


class Preview(Struct):
    """What a move would do if nobody answered."""

    at: str
    text: str
    forecast: Annotated[list[Forecast], doc("Empty in Shithead.")]


def hints(user: User, game_id: int) -> Hints:
    game, table, seat = _load_seat(user, game_id)
    return Hints(str(table.moment), game.seq, hint_texts.hints(table, seat, game.vocabulary()))


def preview(user: User, game_id: int, sent: object, seq: int | None = None) -> Preview:
    """Return what a move would do. That is empty, and no fault, if the game has moved on since `seq`."""
    game, table, seat = _load_seat(user, game_id)
    if seq is not None and seq < game.seq:
        return Preview(str(table.moment), "", [])
    try:
        move, at = read_move(sent)
        if at != str(table.moment):
            raise Problem("too_late")
        return Preview(at, **hint_texts.preview(table, seat, move, game.vocabulary()))
    except Refusal as refusal:
        raise Problem.of_refusal(refusal, game.vocabulary()) from refusal


def _load_seat(user: User, game_id: int) -> tuple[Game, AnyTable, Seat]:
    game = access.visible_game(user, game_id)
    seat = access.own_seat(user, game).letter
    if not game.snapshot:
        raise Problem("not_started")
    return game, LoadedGame(game).table, seat
