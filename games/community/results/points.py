"""What a place is worth."""

BEST = 100


def points(place: float, size: int, *, shared_by: int = 1) -> float:
    """Return the share of the others that a place beats, out of 100. A table of any size averages 50.

    Players who share a place get the mean of the places that they fill.
    """
    return BEST * (size - place - (shared_by - 1) / 2) / (size - 1)
