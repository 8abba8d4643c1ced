"""Django's SQLite backend, which also keeps its files private, and lets a process's writers queue up."""

import os
import sqlite3
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from django.db.backends.sqlite3 import base

from madsite.runtime import data, priority
from madsite.runtime.database import disk

LONGEST_WAIT = 20
"""After so many seconds in the queue a writer goes on to SQLite's own lock, which is the one that counts."""
WRITING = ("BEGIN", "INSERT", "UPDATE", "DELETE")


class _Queue(NamedTuple):
    """A writer takes its `place`, and then the `turn`. One that skips the first waits for a single writer."""

    place: threading.Lock
    turn: threading.Lock


_queues: defaultdict[str, _Queue] = defaultdict(lambda: _Queue(threading.Lock(), threading.Lock()))


class _Connection(sqlite3.Connection):
    """A connection that queues for its turn to write.

    SQLite's own waiting is sleeping, for up to 100 ms at a time, and a busy writer keeps overtaking.
    """

    def __init__(self, database: Any, **options: Any) -> None:
        self._queue, self._held = _queues[str(database)], list[threading.Lock]()
        super().__init__(database, **options)

    def await_turn(self) -> None:
        # Inside a transaction it has SQLite's lock, for which those in the queue are waiting.
        if not self._held and not self.in_transaction:
            while self._take_turn() and priority.must_give_way():
                self._pass_turn()
                priority.give_way()

    def _take_turn(self) -> bool:
        until = time.monotonic() + LONGEST_WAIT
        for lock in [self._queue.turn] if priority.writes_first() else self._queue:
            if not lock.acquire(timeout=max(0, until - time.monotonic())):
                return False
            self._held.append(lock)
        return True

    def pass_turn_if_done(self) -> None:
        if self._held and not self.in_transaction:
            self._pass_turn()

    def commit(self) -> None:
        super().commit()
        self.pass_turn_if_done()

    def rollback(self) -> None:
        super().rollback()
        self.pass_turn_if_done()

    def close(self) -> None:
        super().close()
        self._pass_turn()

    def __del__(self) -> None:
        self._pass_turn()

    def _pass_turn(self) -> None:
        while self._held:
            self._held.pop().release()


class _Cursor(base.SQLiteCursorWrapper):
    connection: _Connection

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith(WRITING):
            self.connection.await_turn()
        try:
            return super().execute(query, params)
        finally:
            self.connection.pass_turn_if_done()

    def convert_query(self, query: str, *, param_names: Any = None) -> Any:
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)  # type: ignore[misc]


def files(path: Path) -> list[Path]:
    """Return the database's file and those of its write-ahead log, which must never meet another database."""
    return [each for end in ("-wal", "-shm", "") if os.path.exists(each := path.with_name(path.name + end))]


def _read_only_error(path: object, cause: object) -> sqlite3.Error:
    error = sqlite3.OperationalError(data.unwritable(path, cause))
    error.sqlite_errorcode = sqlite3.SQLITE_READONLY
    return error


class DatabaseWrapper(disk.RecordsFaults, base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            path = Path(self.settings_dict["NAME"])
            if not os.path.exists(path):
                data.ensure_folder(path.parent)
                # SQLite gives the log this mode too. Opening a database that exists would drop our locks.
                with suppress(OSError):
                    path.touch(data.PRIVATE, exist_ok=False)
            for each in files(path):
                data.make_private(each)
            self.require_writable()
        return super().get_new_connection(conn_params | {"factory": _Connection})

    def require_writable(self) -> None:
        # Else SQLite would open it for reading, and that connection would outlast the fault.
        path = Path(self.settings_dict["NAME"])
        for each in (path.parent, *files(path)):
            if not os.access(each, os.W_OK) and os.access(each, os.F_OK):
                raise _read_only_error(each, "it is read-only")

    def try_writing(self, size: int) -> None:
        with self.cursor() as cursor:
            # With no cache, the pages go to the log before any commit.
            cursor.execute("PRAGMA cache_size=0")
            cursor.execute("BEGIN IMMEDIATE")
            cursor.execute("CREATE TABLE trial AS SELECT randomblob(%s)", [size])
            cursor.execute("ROLLBACK")

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)
