"""Django's SQLite backend, which also makes the database's folder, and lets a process's writers queue up."""

import sqlite3
import threading
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from madsite.data import ensure_folder

LONGEST_WAIT = 1
"""After so many seconds in the queue a writer goes on to SQLite's own lock, which is the one that counts."""
WRITING = ("BEGIN", "INSERT", "UPDATE", "DELETE")

_queues: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


class _Connection(sqlite3.Connection):
    """SQLite's own waiting is sleeping, for up to 100 ms at a time, and a busy writer keeps overtaking."""

    def __init__(self, database: Any, **options: Any) -> None:
        self._queue, self._has_turn = _queues[str(database)], False
        super().__init__(database, **options)

    def await_turn(self) -> None:
        self._has_turn = self._has_turn or self._queue.acquire(timeout=LONGEST_WAIT)

    def pass_turn_if_done(self) -> None:
        if self._has_turn and not self.in_transaction:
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
        if self._has_turn:
            self._has_turn = False
            self._queue.release()


class _Cursor(base.SQLiteCursorWrapper):
    connection: _Connection

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith(WRITING):
            self.connection.await_turn()
        try:
            return super().execute(query, params)
        finally:
            self.connection.pass_turn_if_done()

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and len(query) < 4000:
            return _with_question_marks(query)
        return super().convert_query(query, param_names=param_names)  # type: ignore[misc, no-any-return]


@lru_cache(maxsize=256)
def _with_question_marks(query: str) -> str:
    return str(base.FORMAT_QMARK_REGEX.sub("?", query)).replace("%%", "%")


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            ensure_folder(Path(self.settings_dict["NAME"]).parent)
        return super().get_new_connection(conn_params | {"factory": _Connection})

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)
