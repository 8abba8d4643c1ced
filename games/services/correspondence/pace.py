"""Going on live with a game by correspondence, and switching back."""

from datetime import datetime, timedelta

from accounts.models import User
from games.engine import Refusal, Seat
from games.models import Game, Pace
from games.models import Seat as SeatRow
from games.problems import Problem
from games.services import presence
from games.services.play import moves, seat_changes
from games.services.play.play import Play
from games.services.play.roster import people_playing
from games.services.timing.agreements import Proposal
from games.services.timing.clocks import check_pace

PROPOSAL_LASTS = timedelta(minutes=5)
POLLING_WITHIN = timedelta(seconds=45)
"""A look is noted only every 20 seconds, so this allows for a poll every 25."""


def choose(user: User, game_id: int, pace: str) -> Game:
    """Ask for a pace. Live takes everybody's consent; one player can turn it down or switch back."""
    check_pace(pace)

    def act(play: Play, seat: Seat) -> None:
        if not play.game.opened_by_correspondence:
            raise Problem("not_correspondence")
        if play.table.result or seat not in play.table.state.seats_staying():
            raise Refusal("game_over" if play.table.result else "not_playing")
        seat_changes.take_back(play, seat)
        if pace == play.game.pace:
            play.timers.proposal = None
        elif pace == Pace.CORRESPONDENCE or _agree(play, seat):
            play.switch_pace(seat)

    return moves.as_player(user, game_id, act)


def _agree(play: Play, seat: Seat) -> bool:
    """Add the seat's consent, and say whether all have agreed. That of one who has since left is dropped."""
    proposal = play.timers.open_proposal(play.now) or Proposal([], play.now + PROPOSAL_LASTS)
    present = [each for each in proposal.agreed if _is_there(play.roster[each], play.now)]
    play.roster[seat].seen = play.now
    agreed = sorted({*present, seat})
    play.timers.proposal = Proposal(agreed, proposal.until)
    return set(agreed) >= set(people_playing(play.game, play.table))


def _is_there(seat: SeatRow, now: datetime) -> bool:
    """Whether its player has a socket open, or has looked just now and hasn't closed one since."""
    if seat.online_until and (not seat.seen or seat.online_until > seat.seen):
        return seat.online_until > now + presence.GRACE
    return bool(seat.seen and seat.seen >= now - POLLING_WITHIN)
