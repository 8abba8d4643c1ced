"""How many tables a round has, and how large they are. Plain Python."""


def split(players: int, wanted: int, least: int, most: int) -> list[int]:
    """Return sizes from `least` to `most` that differ by at most one, as near to `wanted` as can be.

    The larger come first. Where those limits can't seat everybody, the sizes add up to as many as they can.
    """
    for seated in range(players, least - 1, -1):
        counts = [count for count in range(1, seated // least + 1) if seated <= count * most]
        if counts:
            choices = (_even(seated, count) for count in reversed(counts))
            return min(choices, key=lambda sizes: sum(size * (size - wanted) ** 2 for size in sizes))
    return []


def _even(players: int, tables: int) -> list[int]:
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)
