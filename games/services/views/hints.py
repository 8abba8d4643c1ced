"""What a player's cards can do now. Nothing here changes a game."""

from typing import Annotated

from msgspec import Struct

from accounts.models import User
from games.engine import Refusal, Seat
from games.engine.mad.entries import Forecast
from games.engine.shapes import doc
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
    harms: Annotated[bool, doc("It leaves you worse off than not making it.")]


def hints(loaded: LoadedGame, user: User) -> Hints:
    seat, table = _seat(loaded, user), loaded.table
    found = hint_texts.hints(table, seat, loaded.words.vocabulary)
    if loaded.timers.paused_until:
        paused = hint_texts.Hint(playable=False, code="paused", text=Problem("paused").text)
        found = dict.fromkeys(found, paused)
    return Hints(str(table.moment), loaded.game.seq, found)


def preview(loaded: LoadedGame, user: User, sent: object, seq: int | None = None) -> Preview:
    """Return what a move would do. That is empty, and no fault, if the game has moved on since `seq`."""
    seat, table = _seat(loaded, user), loaded.table
    if seq is not None and seq < loaded.game.seq:
        return Preview(str(table.moment), "", [], harms=False)
    try:
        move, at = read_move(sent)
        if at != str(table.moment):
            raise Problem("too_late")
        return Preview(at, **hint_texts.preview(table, seat, move, loaded.words.vocabulary))
    except Refusal as refusal:
        raise Problem.of_refusal(refusal, loaded.words.vocabulary) from refusal


def _seat(loaded: LoadedGame, user: User) -> Seat:
    seat = access.own_seat(user, loaded.game).letter
    if not loaded.game.snapshot:
        raise Problem("not_started")
    return seat
