"""Going on live with a game by correspondence, and switching back."""

from datetime import timedelta

from accounts.models import User
from games.engine import Refusal, Seat
from games.models import Game, Pace
from games.problems import Problem
from games.services.play import moves
from games.services.play.play import Play
from games.services.play.roster import people_playing
from games.services.timing.clocks import Proposal, check_pace

PROPOSAL_LASTS = timedelta(minutes=5)
PRESENT_WITHIN = timedelta(seconds=90)
"""A seat whose player has the game open is marked as seen at least every minute."""


def choose(user: User, game_id: int, pace: str) -> Game:
    """Ask for a pace. Live takes everybody's consent; one player can turn it down or switch back."""
    check_pace(pace)

    def act(play: Play, seat: Seat) -> None:
        if not play.game.opened_by_correspondence:
            raise Problem("not_correspondence")
        if play.table.result or not play.table.state.is_in(seat):
            raise Refusal("game_over" if play.table.result else "not_playing")
        play.take_back(seat)
        if pace == play.game.pace:
            play.timers.proposal = None
        elif pace == Pace.CORRESPONDENCE or _agree(play, seat):
            play.switch_pace(seat)

    return moves.as_player(user, game_id, act)


def _agree(play: Play, seat: Seat) -> bool:
    """Add the seat's consent, and say whether all have agreed. That of one who has since left is dropped."""
    proposal = play.timers.open_proposal(play.now) or Proposal([], play.now + PROPOSAL_LASTS)
    lately = play.now - PRESENT_WITHIN
    present = [each for each in proposal.agreed if (seen := play.roster[each].seen) and seen >= lately]
    agreed = sorted({*present, seat})
    play.timers.proposal = Proposal(agreed, proposal.until)
    return set(agreed) >= set(people_playing(play.game, play.table))
