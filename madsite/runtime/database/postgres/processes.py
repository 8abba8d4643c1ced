"""The roll of the processes that run on a database, so that a new one can tell whether it fits in.

A process signs it with shared advisory locks, which end with the process, however that ends.
"""

import hashlib
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import psycopg

from madsite.runtime.database.postgres.base import DatabaseWrapper, hung_up

RETRY_SECONDS = 1
LOOKS = 10
"""A tenth of a second apart. The server needs a moment to notice that a process has been killed."""

_OTHERS = """
    SELECT 1 FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %s AND objid != %s
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


def sign(database: DatabaseWrapper, facts: Mapping[str, str]) -> str | None:
    """Returns the name of the first fact in which a running process differs. With none, this one is on the
    roll for the rest of its life."""
    with database.wrap_database_errors:
        connection = _signed(database, facts)
        for _look in range(LOOKS):
            differing = [name for name in facts if connection.execute(_OTHERS, _lock(name, facts)).fetchone()]
            if not differing:
                threading.Thread(target=_stay, args=[database, facts, connection], daemon=True).start()
                return None
            time.sleep(0.1)
    connection.close()
    return differing[0]


def _signed(database: DatabaseWrapper, facts: Mapping[str, str]) -> psycopg.Connection[Any]:
    connection = database.connect_alone()
    for name in facts:
        connection.execute("SELECT pg_advisory_lock_shared(%s, %s)", _lock(name, facts))
    return connection


def _stay(database: DatabaseWrapper, facts: Mapping[str, str], connection: psycopg.Connection[Any]) -> None:
    """Signs again after a restart of the server."""
    while True:
        if not connection.closed and hung_up(connection, within=None):
            connection.close()
        time.sleep(RETRY_SECONDS)
        with suppress(psycopg.Error):
            connection = _signed(database, facts)


def _lock(name: str, facts: Mapping[str, str]) -> list[int]:
    """31 bits of a hash tell nothing of a key."""
    return [int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) >> 1 for text in (name, facts[name])]
