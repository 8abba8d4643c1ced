"""The garbage collector of a long-running process."""

import gc

YOUNG_OBJECTS = 10_000
"""At Python's 700 it would run during most moves, and push their objects into the old generation."""


def collect_seldom() -> None:
    """Call it when the site is loaded. What exists by then is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
