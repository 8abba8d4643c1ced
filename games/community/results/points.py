"""What a place is worth."""

BEST = 100


def points(place: float, size: int) -> float:
    """Return the share of the others that a place beats, out of 100. A table of any size averages 50."""
    return BEST * (size - place) / (size - 1)
