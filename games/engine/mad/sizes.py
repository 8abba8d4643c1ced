"""How many cards the steps of a chain will move. It goes by numbers of cards alone, which are public."""

from msgspec.structs import replace

from games.engine.mad.action import only_looks
from games.engine.mad.closing import floor
from games.engine.mad.penalties import lift_from_pile, receiver
from games.engine.mad.piles import bury, spare
from games.engine.mad.state import MadState, Share, Step
from games.engine.mad.targets import neighbour, ring, swappers
from games.engine.moves import Seat

Count = tuple[int, int]
"""The least and the most. They differ after a step that a choice or a throw decides."""


def _capped(count: Count, amount: int) -> Count:
    return min(count[0], amount), min(count[1], amount)


class Sizes:
    """The sizes of the hands, the stock and the pile, as the steps are followed one after another."""

    def __init__(self, state: MadState, steps: list[Step]) -> None:
        self.state = replace(state, pile=list(state.pile), steps=steps)
        """Its pile and direction follow the steps. Its hands and stock are never read."""
        self.state.floor, self.state.chain = floor(self.state), []
        self.hands: dict[Seat, Count] = {seat: (len(hand), len(hand)) for seat, hand in state.hands.items()}
        self._stock = len(state.stock)
        self._picked = 0
        """Cards that Na gut takes from anywhere in the pile, which a refill may then lack."""

    def follow(self, step: Step) -> list[Count]:
        """Take one step. Return how many cards it moves: for each share, or each hand that they come from."""
        state, shares = self.state, step.shares
        match step.effect:
            case "draw":
                return [self._draw(shares[0])]
            case "shed":
                return self._move([(shares[0].victim, "", shares[0].amount)])
            case "give":
                return self._move([(each.partner, each.victim, each.amount) for each in shares])
            case "collect":
                victim, amount = shares[0].victim, shares[0].amount
                return self._move([(giver, victim, amount) for giver in state.others(victim)])
            case "steal" if len(seats := ring(state, step.seats)) > 1:
                return self._move([(neighbour(seats, taker, 1), taker, step.amount) for taker in seats])
            case "take" | "recall" | "spoil":
                return [self._lift(step)]
            case "swap" if not only_looks(shares):
                self._pass_round(swappers(state, shares), 1, shares)
            case "rotate":
                self._pass_round(ring(state, step.seats), step.amount, shares)
            case "mix":
                self._mix(step.seats)
            case "throw":
                for seat in step.seats:
                    self._gain(seat, (0, 1))
            case "direction":
                state.direction = step.value
            case "unspoil":
                for each in state.spoiled:
                    if each.face == step.value and each.card:
                        bury(state, each.card)
        return []

    def _gain(self, seat: Seat, count: Count) -> None:
        if seat:
            self.hands[seat] = self.hands[seat][0] + count[0], self.hands[seat][1] + count[1]

    def _draw(self, share: Share) -> Count:
        lacking = 0
        if share.amount > self._stock:
            refilled = {laid.serial for laid in spare(self.state)}
            self.state.pile = [laid for laid in self.state.pile if laid.serial not in refilled]
            self._stock, lacking = self._stock + len(refilled), min(self._picked, len(refilled))
        drawn = _capped((self._stock - lacking, self._stock), share.amount)
        self._stock -= drawn[1]
        self._gain(share.victim, drawn)
        return drawn

    def _move(self, flows: list[tuple[Seat, Seat, int]]) -> list[Count]:
        """Move cards, given as from, to and how many. All are taken from the hands as they were."""
        moved = []
        for giver, to, amount in flows:
            amount = amount if giver != to and self.state.is_in(giver) else 0
            least, most = self.hands[giver]
            moved.append(_capped((least, most), amount))
            self.hands[giver] = max(0, least - amount), max(0, most - amount)
        for (_, to, _), count in zip(flows, moved, strict=True):
            self._gain(to, count)
        return moved

    def _lift(self, step: Step) -> Count:
        state, (share,), seat = self.state, step.shares, receiver(step)
        if step.effect != "spoil" and not state.is_in(seat):
            return 0, 0
        lifted = len(lift_from_pile(state, step, []))
        self._picked += lifted if share.picker and not share.mirrored else 0
        self._gain(seat, (lifted, lifted))
        return lifted, lifted

    def _pass_round(self, seats: list[Seat], distance: int, shares: list[Share]) -> None:
        counts = [self.hands[seat] for seat in seats]
        if counts and any(share.picker for share in shares):
            # Whoever looks through Na gut can turn the hand down.
            any_of_them = min(least for least, _ in counts), max(most for _, most in counts)
            counts = [any_of_them] * len(seats)
        self.hands |= {neighbour(seats, seat, distance): counts[at] for at, seat in enumerate(seats)}

    def _mix(self, seats: list[Seat]) -> None:
        least, most = (sum(self.hands[seat][end] for seat in seats) for end in (0, 1))
        self.hands |= dict.fromkeys(seats, (least // len(seats), -(-most // len(seats))))
