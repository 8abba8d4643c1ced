"""Whether one of the web processes hangs, while the others renew the uptime row.

Each repeats a query on a connection of its own, and PostgreSQL notes when. The connection ends with its
process, so one that was stopped or killed is missed by nobody: its clients have gone to another.
"""

from datetime import timedelta
from typing import Any

import psycopg
from django.db import connection

from madsite.runtime.database.postgres.base import DatabaseWrapper, hung_up

_ALIVE = "SELECT 'madsite takes moves'"
_WAITS = """
    SELECT max(clock_timestamp() - coalesce(xact_start, query_start)) FROM pg_stat_activity
    WHERE datname = current_database() AND (
        query = %s AND clock_timestamp() - query_start BETWEEN %s AND %s
        OR wait_event_type = 'Lock' AND pg_backend_pid() = ANY (pg_blocking_pids(pid))
    )
"""

_own: psycopg.Connection[Any] | None = None


def report_alive(database: DatabaseWrapper) -> None:
    global _own
    with database.wrap_database_errors:
        if not _own or _own.closed or hung_up(_own):
            _own = database.connect_alone()
        _own.execute(_ALIVE, prepare=False)


def longest_wait(*, silent_for: tuple[timedelta, timedelta]) -> timedelta:
    """Return the longest time for which a process has been silent, or a transaction has waited for ours.

    Only a silence within the bounds of `silent_for` counts.
    """
    with connection.cursor() as cursor:
        values: list[Any] = [_ALIVE, *silent_for]
        cursor.execute(_WAITS, values)
        return cursor.fetchone()[0] or timedelta()
