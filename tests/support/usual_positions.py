"""Positions that several tests start from. A is on turn in each."""

SHITHEAD = {
    "hands": {"A": "3 5 9", "B": "6 7 8", "C": "6 7 9"},
    "up": {"A": "1 2 3", "B": "1 2 3", "C": "1 2 3"},
    "down": {"A": "5 6 7", "B": "5 6 7", "C": "5 6 7"},
    "pile": "5",
    "stock": "8 8 8 9 9",
    "direction": "clockwise",
}

MAD = {
    "hands": {
        "A": "red-5 red-zieh-eine red-gib-zwei tauschen joker green-1 green-2",
        "B": "red-5 red-2 verteidiger blue-1 blue-2",
        "C": "red-5 red-3 yellow-1 yellow-2",
        "D": "red-4 blue-3 yellow-3",
    },
    "pile": "red-1",
    "stock": "red-6 green-3 green-4 green-5 green-6 blue-4 blue-5 blue-6",
}


def for_seats(position, seats, **changes):
    """`position` for the first `seats` seats. Changed hands replace the old ones seat by seat."""
    merged = position | changes | {"hands": position["hands"] | changes.get("hands", {})}
    letters = "ABCDEFGHIJ"[:seats]
    return {
        key: {seat: value[seat] for seat in letters} if key in ("hands", "up", "down") else value
        for key, value in merged.items()
    }
