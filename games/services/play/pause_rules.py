"""Who decides on a live game's pause, and how long it may take."""

from datetime import timedelta

from games.engine import AnyTable, Seat
from games.models import Game
from games.services.play.roster import people_playing

USUAL = timedelta(hours=1)
IN_A_CONTEST = timedelta(minutes=10)
"""A rating is at stake, or a cup's other tables are waiting."""


def allowed(game: Game) -> timedelta:
    """Return how long all pauses of the game may take together."""
    return IN_A_CONTEST if game.rated or game.is_of_a_cup else USUAL


def voters(game: Game, table: AnyTable) -> list[Seat]:
    """Return the people who are still playing. Bot accounts have a say only among themselves."""
    playing = people_playing(game, table)
    programs = [seat.letter for seat in game.taken_seats if seat.user and seat.user.is_bot]
    return [seat for seat in playing if seat not in programs] or playing
