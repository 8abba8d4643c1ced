"""The live games that this process has loaded or saved last.

One lean query tells whether a kept game is still the stored one, whichever process has written since. A
loaded game is a copy, so a move that fails spoils nothing.
"""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import User
from games.models import Game, Move, Status
from games.services import access
from madsite.runtime.database import statements

MOST_GAMES = 1000

_OF_GAME = ("seq", "revision", "timers", "wake_at", "outage", "series_id", "variant__revision")
_OF_SEAT = ("seen", "online_until", "earlier_losses", "orders")
_OF_ACCOUNT = ("username", "is_active", "is_bot", "has_webhooks")
"""Any other change to a live game comes with a change to one of these."""

_of_game = attrgetter(*(name.replace("__", ".") for name in _OF_GAME))
_of_seat, _of_account = attrgetter(*_OF_SEAT), attrgetter(*_OF_ACCOUNT)
_NOBODY = (None,) * len(_OF_ACCOUNT)


class _Kept(NamedTuple):
    game: Game
    moves: Sequence[Move]


_lock = threading.Lock()
_games: OrderedDict[int, _Kept] = OrderedDict()


def load(game_id: int, *, lock: bool = False) -> Game | None:
    """`access.load`, for less if the game is kept."""
    known = _games.get(game_id)
    if known and (_locked_version if lock else _stored_version)(game_id) == _version(known.game):
        return _copy(known.game)
    game = access.load(game_id, lock=lock)
    if game and _is_worth_keeping(game):
        keep(_copy(game))
    else:
        forget(game_id)
    return game


def visible_game(user: User, game_id: int, *, lock: bool = False) -> Game:
    return access.require_visible(user, load(game_id, lock=lock))


def keep(game: Game, moves: Sequence[Move] = ()) -> None:
    """Keep a game as it has been committed, with the moves of that commit."""
    with _lock:
        _games.pop(game.pk, None)
        if _is_worth_keeping(game):
            _games[game.pk] = _Kept(game, moves)
        if len(_games) > MOST_GAMES:
            _games.popitem(last=False)


def forget(game_id: int) -> None:
    with _lock:
        _games.pop(game_id, None)


def note_move(game_id: int, seq: int) -> None:
    """Forget the game if another process has made this move, which spares the check."""
    known = _games.get(game_id)
    if known and known.game.seq < seq:
        forget(game_id)


def newest_moves(game: Game) -> Sequence[Move]:
    """Return the last moves of a loaded game, if this process has just made them."""
    known = _games.get(game.pk)
    return known.moves if known and known.game.snapshot is game.snapshot else ()


def _is_worth_keeping(game: Game) -> bool:
    return game.status == Status.RUNNING and not game.opened_by_correspondence


def _copy(game: Game) -> Game:
    copy = statements.copied(game)
    statements.attach(copy, "seats", list(map(statements.copied, game.taken_seats)))
    return copy


def _version(game: Game) -> list[tuple[Any, ...]]:
    common = _of_game(game)
    return [
        common + _of_seat(seat) + (_of_account(user) if (user := seat.user) else _NOBODY)
        for seat in game.taken_seats
    ]


def _version_of(games: QuerySet[Game]) -> QuerySet[Game, tuple[Any, ...]]:
    of_seats = (*_OF_SEAT, *(f"user__{name}" for name in _OF_ACCOUNT))
    return games.values_list(*_OF_GAME, *(f"seats__{name}" for name in of_seats)).order_by("seats__letter")


@statements.prepared
def _stored_version(game_id: int) -> QuerySet[Game, tuple[Any, ...]]:
    return _version_of(Game.objects.filter(pk=game_id))


@statements.prepared
def _locked_version(game_id: int) -> QuerySet[Game, tuple[Any, ...]]:
    return _version_of(Game.objects.select_for_update(of=["self"]).filter(pk=game_id))
