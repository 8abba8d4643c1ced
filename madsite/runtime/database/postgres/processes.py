"""Whether a new process is set up like those that already run on the database.

Each holds a shared advisory lock for each fact about itself. Locks end with their process, however that ends.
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
"""How often, a tenth of a second apart, facts are compared. The server is slow to notice a killed process."""

_OTHERS = """
    SELECT 1 FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %s AND objid != %s
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


def join(database: DatabaseWrapper, facts: Mapping[str, str]) -> str | None:
    """Return the name of the first fact in which a running process differs.

    If there is none, this process holds its locks for the rest of its life.
    """
    with database.wrap_database_errors:
        connection = _connect_with_locks(database, facts)
        for _look in range(LOOKS):
            differing = [name for name in facts if connection.execute(_OTHERS, _lock(name, facts)).fetchone()]
            if not differing:
                threading.Thread(target=_keep_locks, args=[database, facts, connection], daemon=True).start()
                return None
            time.sleep(0.1)
    connection.close()
    return differing[0]


def _connect_with_locks(database: DatabaseWrapper, facts: Mapping[str, str]) -> psycopg.Connection[Any]:
    connection = database.connect_alone()
    for name in facts:
        connection.execute("SELECT pg_advisory_lock_shared(%s, %s)", _lock(name, facts))
    return connection


def _keep_locks(
    database: DatabaseWrapper, facts: Mapping[str, str], connection: psycopg.Connection[Any]
) -> None:
    """Take the locks again after each restart of the server."""
    while True:
        if not connection.closed and hung_up(connection, within=None):
            connection.close()
        time.sleep(RETRY_SECONDS)
        with suppress(psycopg.Error):
            connection = _connect_with_locks(database, facts)


def _lock(name: str, facts: Mapping[str, str]) -> list[int]:
    """Return the two numbers of a fact's lock. 31 bits of a hash tell nothing of a key."""
    return [int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) >> 1 for text in (name, facts[name])]
