"""Who meets whom in a Swiss round. Plain Python: players are numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

MOST_TRIES = 20_000
"""Of the search for a round with no repeat. There may be none, and proving that can take for ever."""

Meetings = Counter[frozenset[int]]


def meetings(tables: Iterable[Iterable[int]]) -> Meetings:
    """Count how often each two players have shared a table."""
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def pair(ranked: Sequence[int], sizes: Sequence[int], met: Meetings) -> list[list[int]]:
    """Seat the players, who are given from the best down, at tables of these sizes.

    The best player still standing gets the next best whom nobody at that table has met. Where that can't be
    done for everybody, the tables are filled in order, and players change places while it spares a repeat.
    """
    return _without_repeats(ranked, sizes, met) or _with_few_repeats(ranked, sizes, met)


def _without_repeats(ranked: Sequence[int], sizes: Sequence[int], met: Meetings) -> list[list[int]] | None:
    tries = iter(range(MOST_TRIES))

    def filled(table: list[int], others: list[int], size: int) -> Iterator[list[int]]:
        if len(table) == size:
            yield table
            return
        for index, player in enumerate(others):
            if next(tries, None) is None:
                return
            if not _repeats(player, table, met):
                yield from filled([*table, player], others[index + 1 :], size)

    def seated(standing: list[int], left: Sequence[int]) -> list[list[int]] | None:
        if not left:
            return []
        for table in filled(standing[:1], standing[1:], left[0]):
            rest = seated([player for player in standing if player not in table], left[1:])
            if rest is not None:
                return [table, *rest]
        return None

    return seated(list(ranked), sizes)


def _with_few_repeats(ranked: Sequence[int], sizes: Sequence[int], met: Meetings) -> list[list[int]]:
    standing = iter(ranked)
    tables = [[next(standing) for _ in range(size)] for size in sizes]
    # Neighbours come first, so that nobody moves further from their score than needed.
    neighbours = sorted(combinations(range(len(tables)), 2), key=lambda two: two[1] - two[0])
    changed = True
    while changed:
        changed = any([_swap(tables[upper], tables[lower], met) for upper, lower in neighbours])  # noqa: C419
    return [sorted(table, key=ranked.index) for table in tables]


def _swap(upper: list[int], lower: list[int], met: Meetings) -> bool:
    """Let two players change tables if that spares a repeat. Return whether any did."""
    for high, low in product(reversed(range(len(upper))), range(len(lower))):
        down, up = upper[high], lower[low]
        above, below = upper[:high] + upper[high + 1 :], lower[:low] + lower[low + 1 :]
        now = _repeats(down, above, met) + _repeats(up, below, met)
        if now and _repeats(up, above, met) + _repeats(down, below, met) < now:
            upper[high], lower[low] = up, down
            return True
    return False


def _repeats(player: int, table: Iterable[int], met: Meetings) -> int:
    return sum(met[frozenset((player, other))] for other in table)
