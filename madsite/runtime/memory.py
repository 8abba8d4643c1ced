"""The garbage collector, the allocator and the threads of a long-running process."""

import ctypes
import gc
import platform
import sys

THRESHOLDS = (3000, 3, 300)
"""The collector's. With Python's own, young objects would be collected during most moves, and all objects
every minute. That takes a third of a second with thousands of sockets."""
SWITCH_SECONDS = 0.0002
"""How long a thread waits for another to let go of the interpreter. A move waits so after each query, and
Python's own 5 ms add up to a tenth of a second."""
_M_ARENA_MAX = -8


def tune() -> None:
    """Prepare for a long life. Call it once the site is loaded, and before its threads start."""
    # glibc would give threads heaps of their own, which each grow. Python's threads take turns anyway.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)
