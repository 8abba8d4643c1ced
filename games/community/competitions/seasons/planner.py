"""Who sits where in a season's next round. Plain Python: players are numbers.

It goes by the earlier rounds alone, and compares how often something has happened to a player with how often
chance would have had it happen in the rounds that they played. So a missed round is never caught up on.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from random import Random

from games.community.competitions import table_sizes

Table = list[int]
"""Clockwise from the dealer."""
History = Sequence[Sequence[Table]]

STARTS = 8
"""The search starts from so many seatings, and keeps the best that it gets to."""
MOST_SWAPS_TRIED = 100_000
"""In all of them together, which bounds the time for a large group."""
_JUST_MET, _LARGER_TABLE, _DEALING, _FOLLOWING = 0.05, 3.0, 3.0, 0.5
_NEVER, _TINY = 1e9, 1e-6


def plan(players: Sequence[int], wanted: int, least: int, most: int, history: History) -> list[Table]:
    """Seat all of at least `least` players at tables of `least` to `most`, as near to `wanted` as can be.

    Where no such tables add up, as few players as need be sit at two, and they take turns at that.
    """
    dice, past = Random(len(history)), _Past(history)
    sizes = table_sizes.split(len(players), wanted, least, most)
    if sum(sizes) < len(players):
        sizes = [least] * (len(sizes) + 1)
    in_turn = sorted(dice.sample(players, len(players)), key=past.twice.__getitem__)
    sitting = [*players, *in_turn[: sum(sizes) - len(players)]]
    return [_in_order(table, past, dice) for table in _Mixer(sitting, sizes, past).best(dice)]


def _unwelcome(excess: float) -> float:
    """Weigh one more of what has happened so much too often, or too seldom. Each step counts fourfold."""
    return math.sinh(math.log(4) * max(-8, min(excess, 8)))


class _Past:
    """How far each thing has happened more often than was due."""

    def __init__(self, history: History) -> None:
        self.rounds = len(history)
        self.twice: dict[int, float] = defaultdict(float)
        self.company: dict[int, float] = defaultdict(float)
        """Grows with each round at one of the larger tables."""
        self.seats: dict[tuple[int, int], float] = defaultdict(float)
        self.follows: dict[tuple[int, int], float] = defaultdict(float)
        self.just_met = {
            pair for tables in history[-1:] for table in tables for pair in permutations(table, 2)
        }
        self._met: Counter[tuple[int, int]] = Counter()
        self._present: dict[int, int] = defaultdict(int)
        """A bit for each round."""
        self._chances: list[float] = []
        self._due = cache(lambda both: sum(p for bit, p in enumerate(self._chances) if both >> bit & 1))
        for tables in history:
            self._take_in(tables)

    def meetings(self, one: int, other: int) -> float:
        return self._met[one, other] - self._due(self._present[one] & self._present[other])

    def _take_in(self, tables: Sequence[Table]) -> None:
        games = Counter(player for table in tables for player in table)
        pairs = sum(len(table) * (len(table) - 1) for table in tables)
        for player, count in games.items():
            self._present[player] |= 1 << len(self._chances)
            self.twice[player] += count - games.total() / len(games)
        self._chances.append(pairs / max(1, len(games) * (len(games) - 1)))
        for table in tables:
            size = len(table)
            self._met.update(permutations(table, 2))
            for seat, player in enumerate(table):
                self.company[player] += size - 1 - pairs / games.total()
                self.seats[player, seat] += 1
                self.follows[player, table[seat - 1]] += 1
                for other_seat, other in enumerate(table):
                    self.seats[player, other_seat] -= 1 / size
                    self.follows[player, other] -= 1 / (size - 1)


class _Mixer:
    """Shares the players out between the tables. It knows them by their index in `sitting`."""

    def __init__(self, sitting: list[int], sizes: list[int], past: _Past) -> None:
        self._sitting, self._sizes, self._round = sitting, sizes, past.rounds
        self._tries = MOST_SWAPS_TRIED
        self._costs = [[0.0] * len(sitting) for _ in sitting]
        for (index, one), (other_index, other) in combinations(enumerate(sitting), 2):
            cost = _unwelcome(past.meetings(one, other)) + _JUST_MET * ((one, other) in past.just_met)
            self._costs[index][other_index] = self._costs[other_index][index] = (
                _NEVER if one == other else cost
            )
        self._at_larger = [_LARGER_TABLE * _unwelcome(past.company[each]) for each in sitting]

    def best(self, dice: Random) -> list[Table]:
        least, best = float("inf"), []
        for order in self._starts(dice):
            standing = iter(order)
            tables = [[next(standing) for _ in range(size)] for size in self._sizes]
            if (cost := self._improve(tables)) < least - _TINY:
                least, best = cost, tables
            if self._tries <= 0:
                break
        return [[self._sitting[index] for index in table] for table in best]

    def _starts(self, dice: Random) -> Iterator[list[int]]:
        count = len(self._sitting)
        if set(self._sizes) == {2}:
            # The circle method, by which all meet once before any meet twice. A search can miss that.
            ring = [(index + self._round) % (count - 1) for index in range(count - 1)] + [count - 1]
            yield [ring[end] for index in range(count // 2) for end in (index, -1 - index)]
        for _ in range(STARTS):
            yield dice.sample(range(count), count)

    def _improve(self, tables: list[Table]) -> float:
        """Let two players change tables for as long as that helps. Return what the seating then costs."""
        costs = self._costs
        larger = [len(table) - self._sizes[-1] for table in tables]
        cost_at = [
            [
                sum(row[each] for each in table) + extra * own
                for row, own in zip(costs, self._at_larger, strict=True)
            ]
            for table, extra in zip(tables, larger, strict=True)
        ]
        improved = True
        while improved and self._tries > 0:
            improved = False
            for (one, here), (other, there) in combinations(zip(tables, cost_at, strict=True), 2):
                self._tries -= len(one) * len(other)
                for seat in range(len(one)):
                    for other_seat, coming in enumerate(other):
                        going = one[seat]
                        change = here[coming] - here[going] + there[going] - there[coming]
                        if change - 2 * costs[going][coming] < -_TINY:
                            one[seat], other[other_seat], improved = coming, going, True
                            for index, row in enumerate(costs):
                                here[index] += row[coming] - row[going]
                                there[index] += row[going] - row[coming]
        return sum(
            sum(costs[one][other] for one, other in combinations(table, 2))
            + extra * sum(self._at_larger[each] for each in table)
            for table, extra in zip(tables, larger, strict=True)
        )


def _in_order(table: Table, past: _Past, dice: Random) -> Table:
    """Seat a table so that players get the seats, and follow the players, that they have had least."""

    def cost(order: Table) -> float:
        return _DEALING * past.seats[order[0], 0] + sum(
            past.seats[player, seat] + _FOLLOWING * past.follows[player, order[seat - 1]]
            for seat, player in enumerate(order)
        )

    def swapped(order: Table) -> Iterator[Table]:
        for one, other in combinations(range(len(order)), 2):
            changed = order.copy()
            changed[one], changed[other] = order[other], order[one]
            yield changed

    shuffled = dice.sample(table, len(table))
    order = min((shuffled[turn:] + shuffled[:turn] for turn in range(len(table))), key=cost)
    while cost(better := min(swapped(order), key=cost)) < cost(order) - _TINY:
        order = better
    return order
