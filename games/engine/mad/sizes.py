"""How many cards lie where while a chain takes effect. Numbers of cards are public."""

from msgspec.structs import replace

from games.engine.mad.piles import spare
from games.engine.mad.state import MadState, Share
from games.engine.mad.targets import neighbour
from games.engine.moves import Seat

Count = tuple[int, int]
"""The least and the most. They differ after a step that a choice or a throw decides."""


def _capped(count: Count, amount: int) -> Count:
    return min(count[0], amount), min(count[1], amount)


class Sizes:
    """The sizes of the hands, the stock and the pile, which each step's `measure` changes in turn."""

    def __init__(self, state: MadState, floor: int | None) -> None:
        self.state = replace(state, pile=list(state.pile), chain=[], floor=floor)
        """Its pile and direction follow the steps. Its hands and stock are never read."""
        self.hands: dict[Seat, Count] = {seat: (len(hand), len(hand)) for seat, hand in state.hands.items()}
        self._stock = len(state.stock)
        self.picked = 0
        """Cards that Na gut takes from anywhere in the pile, which a refill may then lack."""

    def gain(self, seat: Seat, count: Count) -> None:
        if seat:
            self.hands[seat] = self.hands[seat][0] + count[0], self.hands[seat][1] + count[1]

    def draw(self, seat: Seat, amount: int) -> Count:
        lacking = 0
        if amount > self._stock:
            refilled = {laid.serial for laid in spare(self.state)}
            self.state.pile = [laid for laid in self.state.pile if laid.serial not in refilled]
            self._stock, lacking = self._stock + len(refilled), min(self.picked, len(refilled))
        drawn = _capped((self._stock - lacking, self._stock), amount)
        self._stock -= drawn[1]
        self.gain(seat, drawn)
        return drawn

    def move(self, flows: list[tuple[Seat, Seat, int]]) -> list[Count]:
        """Move cards, given as from, to and how many. All are taken from the hands as they were."""
        moved = []
        for giver, to, amount in flows:
            amount = amount if giver != to and self.state.is_in(giver) else 0
            least, most = self.hands[giver]
            moved.append(_capped((least, most), amount))
            self.hands[giver] = max(0, least - amount), max(0, most - amount)
        for (_, to, _), count in zip(flows, moved, strict=True):
            self.gain(to, count)
        return moved

    def pass_round(self, seats: list[Seat], distance: int, shares: list[Share]) -> None:
        counts = [self.hands[seat] for seat in seats]
        if counts and any(share.picker for share in shares):
            # Whoever looks through Na gut can turn the hand down.
            any_of_them = min(least for least, _ in counts), max(most for _, most in counts)
            counts = [any_of_them] * len(seats)
        self.hands |= {neighbour(seats, seat, distance): counts[at] for at, seat in enumerate(seats)}
