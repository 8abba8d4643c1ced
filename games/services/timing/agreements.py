"""What a game's people can agree on: going live, and a pause. Nothing here touches the database."""

from collections.abc import Collection
from datetime import datetime, timedelta

from msgspec import Struct, field

from games.engine import Seat

ASKING_LASTS = timedelta(minutes=1)
"""For so long a proposal to pause stands, and its seat can't make another."""
COUNTDOWN = timedelta(seconds=5)
CALLING_BACK = timedelta(minutes=2)
"""How long the others have once one is ready. Going on at once would let a rival wait for an empty chair."""


class Proposal(Struct, frozen=True):
    """A proposal, and who has agreed to it."""

    agreed: list[Seat]
    until: datetime


class Pausing(Struct, omit_defaults=True):
    """A live game's pauses: the one that is proposed or under way, and what the earlier ones have used up."""

    proposal: Proposal | None = None
    until: datetime | None = None
    """When the pause ends. The game's timers are stored as if it lasted until then."""
    ready: list[Seat] = field(default_factory=list)
    used: timedelta = timedelta()
    """With all of a pause that is under way."""
    asked: dict[Seat, datetime] = field(default_factory=dict)
    """When each seat has last made a proposal that came to nothing."""

    def open_proposal(self, now: datetime) -> Proposal | None:
        return self.proposal if self.proposal and self.proposal.until > now else None

    def may_ask_from(self, seat: Seat, now: datetime) -> datetime:
        is_new = seat in self.asked and not self.open_proposal(now)
        return self.asked[seat] + ASKING_LASTS if is_new else now

    def agree(self, seat: Seat, now: datetime) -> None:
        """Add the seat's consent to the open proposal, or make one."""
        if proposal := self.open_proposal(now):
            self.proposal = Proposal(sorted({*proposal.agreed, seat}), proposal.until)
        else:
            self.proposal, self.asked[seat] = Proposal([seat], now + ASKING_LASTS), now

    def is_agreed(self, needed: Collection[Seat], now: datetime) -> bool:
        proposal = self.open_proposal(now)
        return bool(proposal and needed and set(proposal.agreed) >= set(needed))

    def begin(self, allowed: timedelta, now: datetime) -> None:
        """Pause for all that is left of the `allowed` time."""
        self.until, self.used = now + allowed - self.used, allowed
        self.proposal, self.asked = None, {}

    def be_ready(self, seat: Seat, now: datetime) -> None:
        self.ready = sorted({*self.ready, seat})
        self.end_by(now + CALLING_BACK)

    def end_by(self, time: datetime) -> None:
        """Shorten the pause. What it no longer takes is left for later ones."""
        if self.until and time < self.until:
            self.until, self.used = time, self.used - (self.until - time)

    def end(self) -> None:
        self.until, self.ready = None, []
