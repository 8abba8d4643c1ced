"""Locks by name, which hold across all of a site's processes and end with the process that has them."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection


@contextmanager
def attempt(name: str) -> Iterator[bool]:
    """Take the lock if no other process holds it, and yield whether that worked.

    On SQLite there is no other process. Threads need a lock of their own.
    """
    if connection.vendor != "postgresql":
        yield True
    elif not _call("pg_try_advisory_lock", name):
        yield False
    else:
        try:
            yield True
        finally:
            # It fails only on a lost connection, and the lock has gone with that.
            with suppress(Error):
                _call("pg_advisory_unlock", name)


def until_commit(name: str) -> None:
    """Wait for the lock, and hold it until the transaction ends. On SQLite all take turns anyway."""
    if connection.vendor == "postgresql":
        _call("pg_advisory_xact_lock", name)


def wait_briefly() -> None:
    """Make the rest of the transaction fail rather than wait long for any lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '200ms'")


def _call(function: str, name: str) -> bool:
    number = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [number])
        return bool(cursor.fetchone()[0])
