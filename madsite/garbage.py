"""The garbage collector of a long-running process."""

import gc

THRESHOLDS = (3000, 10, 100)
"""At Python's own, young objects would be collected during most moves, and all objects every minute.
That takes a third of a second with thousands of sockets."""


def collect_seldom() -> None:
    """Call it when the site is loaded. What exists by then is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
