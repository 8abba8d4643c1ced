"""Whether the database can be written, as far as this process knows, and if not, why."""

import logging
import sqlite3
from functools import cached_property
from types import TracebackType
from typing import Any, Literal

from django.db import DEFAULT_DB_ALIAS, Error, connections
from django.db.utils import DatabaseErrorWrapper

logger = logging.getLogger(__name__)

Fault = Literal["disk_full", "disk_read_only", "disk_failed"]
"""Each is also a problem code of the API."""

TRIAL_BYTES = 512 * 1024
"""Many moves' worth. A disk with less room counts as full."""

_OF_SQLITE: dict[int, Fault] = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "disk_read_only",
    sqlite3.SQLITE_IOERR: "disk_failed",
}
_OF_POSTGRES: dict[str, Fault] = {"53100": "disk_full", "25006": "disk_read_only", "58030": "disk_failed"}
_IN_WORDS: dict[Fault, str] = {
    "disk_full": "its disk is full",
    "disk_read_only": "it or its folder is read-only",
    "disk_failed": "its disk gives errors, or a quota is used up",
}

_fault: Fault | None = None


def fault() -> Fault | None:
    """Return the fault that lasts from a failed write until `check` finds it mended.

    Small writes can get through meanwhile.
    """
    return _fault


def close_during_fault() -> None:
    """Close this thread's connections. An old one can still write to a file that has been made read-only."""
    if _fault:
        connections.close_all()


def fault_behind(error: BaseException | None) -> Fault | None:
    """Return the fault that caused an error, if one did."""
    while error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if found := _OF_SQLITE.get(code) or _OF_POSTGRES.get(getattr(error, "sqlstate", "")):
            return found
        # PostgreSQL and SQLite end a transaction at such a fault, so cleaning up can raise another error.
        error = error.__cause__ or (error.__context__ if isinstance(error, Error) else None)
    return None


def check(*, suspicious: bool = False) -> None:
    """Find a fault that no write has met yet, or the end of one. Raises the database's error.

    It writes only during a fault, or if `suspicious`.
    """
    global _fault
    database: Any = connections[DEFAULT_DB_ALIAS]
    with database.wrap_database_errors:
        database.require_writable()
    known = _fault
    if known or suspicious:
        # An old connection can write to a file that a new one couldn't open.
        trial: Any = connections.create_connection(DEFAULT_DB_ALIAS)
        try:
            trial.try_writing(TRIAL_BYTES)
        finally:
            trial.close()
    if known:
        _fault = None
        logger.warning("The database can be written again.")


class _FaultRecorder(DatabaseErrorWrapper):
    wrapper: "RecordsFaults"

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        global _fault
        if error and (found := fault_behind(error)):
            if not _fault:
                logger.error("The database can't be written: %s. Clocks stand.", _IN_WORDS[found])
            _fault = self.wrapper.met_fault = found
        super().__exit__(kind, error, trace)


class RecordsFaults:
    """A mixin for a database backend that records each fault, even if some code catches its error."""

    met_fault: Fault | None = None
    """The last that this connection has met."""

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _FaultRecorder(self)

    def require_writable(self) -> None:
        """Raise if it is plain without writing that writes will fail."""

    def try_writing(self, size: int) -> None:
        """Put so many bytes on the disk, in a transaction that is rolled back."""
        raise NotImplementedError
