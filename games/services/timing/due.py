"""Whether a time that has passed may be acted on. Not while a move that came in time may still be waiting."""

from datetime import datetime
from functools import cached_property

from games.models import Game
from games.services.timing import arrivals, downtime


class Due:
    """Answers for one locked game at one instant. It asks the database only once a time has passed."""

    def __init__(self, game: Game, now: datetime) -> None:
        self._game, self._now = game, now
        self.held_back = False
        """Whether it has said no to a time that has passed."""

    def has_come(self, time: datetime) -> bool:
        """Whether `time` may be acted on. One that was set for this very instant always may."""
        if time >= self._now:
            return time == self._now
        self.held_back |= time > self._settled_until
        return time <= self._settled_until

    def may_time_out(self, deadline: datetime) -> bool:
        """`has_come` for a deadline, which a web process that hangs holds back too."""
        if deadline > self._now:
            return False
        self.held_back |= deadline > self.heard_until
        return deadline <= self.heard_until

    @cached_property
    def heard_until(self) -> datetime:
        return min(self._settled_until, downtime.reachable_until(self._now))

    @cached_property
    def _settled_until(self) -> datetime:
        game, now = self._game, self._now
        return min(arrivals.earliest(game.pk, now), downtime.accounted_until(game, now))
