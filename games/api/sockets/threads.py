"""The threads in which sockets use the database.

Unlike with Channels' `database_sync_to_async`, each keeps its connection from the pool.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Any, TypeVar

from channels.layers import get_channel_layer
from django.db import DEFAULT_DB_ALIAS, connection, connections

from madsite.runtime import priority

T = TypeVar("T")

LIVE_THREADS, OTHER_THREADS = (1, 1) if connection.vendor == "sqlite" else (4, 4)
"""Several, so that a game whose row is locked holds up no other. SQLite has one writer anyway."""

_for_live_games = ThreadPoolExecutor(LIVE_THREADS, "Live")
_for_the_rest = ThreadPoolExecutor(OTHER_THREADS, "Sockets")


async def in_thread(work: Callable[..., T], *values: Any, live: bool = False) -> T:
    """Run `work`. Unless it is for a `live` game, it gives way to what is."""
    layer, since = get_channel_layer(), time.monotonic()
    announced: list[Any] = []

    def run() -> T:
        database: Any = connections[DEFAULT_DB_ALIAS]
        if database.vendor == "postgresql":
            database.close_if_hung_up()
        if database.errors_occurred:
            database.close_if_unusable_or_obsolete()
        with layer.holding(announced), nullcontext() if live else priority.giving_way(since):
            return work(*values)

    done = asyncio.get_running_loop().run_in_executor(_for_live_games if live else _for_the_rest, run)
    try:
        return await done
    finally:
        layer.release(announced)
