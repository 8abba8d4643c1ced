"""The site's database, read and damaged past the site's own code."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from tools.drills.ledger import StoredGame, StoredMove


class Database:
    """Opens a connection for each call, and so outlives a restart of the database."""

    def __init__(self, environment):
        self.environment = environment

    def ask(self, statement, *values):
        return self._run(statement, [values])

    def _connect(self):
        if url := self.environment.get("DATABASE_URL"):
            return psycopg.connect(url, connect_timeout=10)
        path = Path(self.environment["MADSITE_DATA_DIR"]) / "madsite.sqlite3"
        return sqlite3.connect(path, isolation_level="IMMEDIATE", timeout=20)

    @contextmanager
    def write_lock(self):
        """Hold a lock under which no game can be changed."""
        with closing(self._connect()) as connection:
            on_sqlite = isinstance(connection, sqlite3.Connection)
            connection.execute("BEGIN IMMEDIATE" if on_sqlite else "LOCK games_game IN EXCLUSIVE MODE")
            yield

    def _run(self, statement, rows):
        """Run a statement once for each row of values, in one transaction."""
        connection = self._connect()
        if isinstance(connection, sqlite3.Connection):
            statement = statement.replace("%s", "?")
        with closing(connection), connection:
            for values in rows:
                cursor = connection.execute(statement, values)
            return cursor.fetchall() if cursor.description else None

    def game(self, game_id):
        moves = self.ask(
            "SELECT seq, CAST(time AS TEXT), cause, seat, idempotency_key, sent, events"
            " FROM games_move WHERE game_id = %s ORDER BY seq",
            game_id,
        )
        found = self.ask(
            "SELECT seq, size, clock, time_zone, snapshot, result FROM games_game WHERE id = %s", game_id
        )
        if not found:
            return None
        seq, size, clock, time_zone, snapshot, result = found[0]
        moves = [
            StoredMove(number, _time(time), cause, seat, key, _json(sent), _json(events))
            for number, time, cause, seat, key, sent, events in moves
        ]
        return StoredGame(game_id, seq, size, _json(clock), time_zone, _json(snapshot), _json(result), moves)

    def exists(self, game_id):
        return bool(self.ask("SELECT 1 FROM games_game WHERE id = %s", game_id))

    def make_due(self, *game_ids):
        """Make games due with no countdown, so that only the sweep finds them: together, in this order."""
        rows = [(f"2000-01-01 00:00:{place:02}", game_id) for place, game_id in enumerate(game_ids)]
        self._run("UPDATE games_game SET wake_at = %s WHERE id = %s", rows)

    def swap(self, game_id, column, value):
        """Put JSON in a game's column, and return what stood there at that moment."""
        while True:
            [(seq, old)] = self.ask(f"SELECT seq, {column} FROM games_game WHERE id = %s", game_id)
            # The revision makes a process drop the game that it has kept.
            changes = f"{column} = %s, revision = revision + 1"
            change = f"UPDATE games_game SET {changes} WHERE id = %s AND seq = %s RETURNING id"
            if self.ask(change, json.dumps(value), game_id, seq):
                return _json(old)

    def is_writing(self, process_name):
        """Whether that process has an open transaction that has locked or changed a row. PostgreSQL only."""
        return bool(
            self.ask(
                "SELECT 1 FROM pg_stat_activity"
                " WHERE application_name = %s AND state = 'idle in transaction' AND backend_xid IS NOT NULL",
                process_name,
            )
        )

    def overdue(self, seconds):
        """Return the running games in which something has been due for that long."""
        rows = self.ask("SELECT id, CAST(wake_at AS TEXT) FROM games_game WHERE status = 'running'")
        now = datetime.now(UTC)
        return [game_id for game_id, time in rows if time and (now - _time(time)).total_seconds() > seconds]


def _json(value):
    return json.loads(value) if isinstance(value, str) else value


def _time(text):
    time = datetime.fromisoformat(text)
    return time if time.tzinfo else time.replace(tzinfo=UTC)
