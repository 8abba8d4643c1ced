"""Django's PostgreSQL backend, made to store what SQLite stores and to get over a restart of the server."""

import json
import selectors
from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg_pool import PoolTimeout

from madsite.runtime.database import disk

MOST_CURSORS = 100
POOL_WAITS = 4
"""How often the pool's time-out is waited out. All its connections can be waiting for a lock."""


class _WithoutNul:
    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        """Replace each NUL, which PostgreSQL's text can't hold.

        Forms refuse one, but an address or a cookie can bring one to any look-up, which should just find
        nothing.
        """
        if isinstance(params, list | tuple):
            params = [each.replace("\0", "\ufffd") if isinstance(each, str) else each for each in params]
        return super().execute(query, params, **options)  # type: ignore[misc]


class _Cursor(_WithoutNul, base.Cursor):  # type: ignore[name-defined, misc]
    pass


class _PreparingCursor(_WithoutNul, base.ServerBindingCursor):  # type: ignore[name-defined, misc]
    pass


class _Operations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: Any) -> str:
        return json.dumps(value, cls=encoder)

    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> Any:
        if isinstance(cursor, _PreparingCursor):
            return self.compose_sql(sql, params)
        return super().last_executed_query(cursor, sql, params)


class DatabaseWrapper(disk.RecordsFaults, base.DatabaseWrapper):
    # Not jsonb, which sorts the keys of an object. A deck is shuffled from the order of its keys.
    # So a query can't look inside a JSON field.
    data_types = base.DatabaseWrapper.data_types | {"JSONField": "text"}
    ops_class = _Operations
    pool: Any

    def get_connection_params(self) -> dict[str, Any]:
        return super().get_connection_params() | {"cursor_factory": _Cursor, "prepare_threshold": 1}

    def cursor_for(self, sql: str) -> Any:
        """Return a cursor for `statements`. The server plans a query that it repeats only once.

        Each query keeps its cursor, which else would look up how to convert each column anew.
        """
        cursors = vars(self.connection).setdefault("kept_cursors", {})
        if sql not in cursors:
            if len(cursors) >= MOST_CURSORS:
                cursors.clear()
            cursors[sql] = _PreparingCursor(self.connection)
        return cursors[sql]

    def close_if_hung_up(self) -> None:
        """Close the connection if the server has ended it. For a thread that keeps its connection."""
        if self.connection and (self.connection.closed or hung_up(self.connection)):
            self.connection.close()
            self.close()

    def connect_alone(self) -> psycopg.Connection[Any]:
        """Connect without the pool, whose errors say only that it has waited in vain."""
        try:
            return psycopg.connect(**self.get_connection_params(), autocommit=True)
        except psycopg.ProgrammingError as error:
            raise psycopg.OperationalError(str(error)) from error

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self.pool and self.pool.closed:
            self.connect_alone().close()
        # The pool's own check costs a round trip each time, and waits ever longer after each dead connection.
        while True:
            connection = self._await_connection(conn_params)
            if not self.pool or not hung_up(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)

    def _await_connection(self, conn_params: dict[str, Any]) -> Any:
        for _ in range(POOL_WAITS - 1):
            try:
                return super().get_new_connection(conn_params)
            except PoolTimeout:
                # This raises if the server is gone, and not just the pool used up.
                self.connect_alone().close()
        return super().get_new_connection(conn_params)

    def try_writing(self, size: int) -> None:
        with self.cursor() as cursor:
            cursor.execute("BEGIN")
            try:
                # The server's own log must not be what fills the disk: it would stop.
                rows = "SELECT repeat('x', 1000) FROM generate_series(1, %s)"
                cursor.execute(f"CREATE UNLOGGED TABLE trial AS {rows}", [size // 1000])
            finally:
                cursor.execute("ROLLBACK")


def hung_up(connection: psycopg.Connection[Any], within: float | None = 0) -> bool:
    """Whether the server has ended an idle connection, which is the only time that it sends on one."""
    with selectors.PollSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(within))
