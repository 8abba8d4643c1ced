"""A game and its rematches: who has had to shuffle how often, and who deals next."""

from typing import NamedTuple

from accounts.models import User
from games.engine import Json
from games.models import Game, Seat
from games.services import access


class Dealer(NamedTuple):
    seat: str
    reason: str
    """`newcomer` or `loser`."""
    previous: int
    """The id of the series' last game."""


def previous(game: Game) -> Game | None:
    if game.number == 1 or not game.series_id:
        return None
    games = access.with_seats().defer("snapshot")
    return games.filter(series=game.series_id, number=game.number - 1).first()


def newest(game: Game) -> Game:
    """The last table of the game's series, which may be its own."""
    if not game.series_id:
        return game
    later = access.with_seats().filter(series=game.series_id, number__gt=game.number)
    return later.order_by("-number").first() or game


def losses(seat: Seat, game: Game) -> int:
    """In the series, up to and including the seat's own game."""
    return (seat.earlier_losses or 0) + _has_lost(seat, game)


def _has_lost(seat: Seat, game: Game) -> bool:
    result = game.result
    return bool(result and result["winner"] and result["loser"] == seat.letter)


def earlier_losses(game: Game, user: User | None = None, bot_name: str = "") -> int | None:
    """For somebody who is about to sit down. None for a newcomer."""
    if not game.series_id:
        return None
    seats = Seat.objects.filter(game__series=game.series_id, user=user, bot_name=bot_name)
    last = seats.select_related("game").order_by("-game__number").first()
    return losses(last, last.game) if last else None


def dealer(game: Game) -> Dealer | None:
    """A newcomer deals, else the last loser. None leaves it to the lot."""
    before, seats = previous(game), game.seats.all()
    if not before:
        return None
    if newcomers := [seat for seat in seats if seat.earlier_losses is None]:
        return Dealer(newcomers[0].letter, "newcomer", before.pk)
    lost = [(seat.user_id, seat.bot_name) for seat in before.seats.all() if _has_lost(seat, before)]
    return next(
        (Dealer(seat.letter, "loser", before.pk) for seat in seats if (seat.user_id, seat.bot_name) in lost),
        None,
    )


def tally(game: Game) -> Json | None:
    if not game.series_id:
        return None
    return {
        "id": game.series_id,
        "number": game.number,
        "losses": {seat.letter: losses(seat, game) for seat in game.taken_seats},
    }
