"""What a backup and a restore do to a SQLite file."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError
from django.db.migrations.loader import MigrationLoader

from madsite.operations.backups.archive import Manifest


def copy(path: Path, target: Path) -> list[tuple[str, str]]:
    """Copy one moment of the database, while others go on writing. Return its migrations."""
    try:
        with closing(sqlite3.connect(path, timeout=20)) as source, closing(sqlite3.connect(target)) as copied:
            source.backup(copied)
            _check(copied, path)
            return copied.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    except sqlite3.Error as error:
        raise CommandError(f"{path} can't be copied: {error}.") from error


def bring_up_to_date(path: Path, manifest: Manifest) -> None:
    """Check and migrate an unpacked database, before anything is replaced by it."""
    try:
        with closing(sqlite3.connect(path)) as database:
            _check(database, "The backup's database")
            # To SQLite an empty file is a sound database.
            database.execute("SELECT count(*) FROM accounts_user")
    except sqlite3.Error as error:
        raise CommandError(f"The backup's database is damaged: {error}.") from error
    if set(MigrationLoader(None).disk_migrations) <= set(manifest.migrations):
        return
    # Migrations know only the default database, so this takes a process whose default it is.
    environment = os.environ | {"MADSITE_DATA_DIR": str(path.parent), "DATABASE_URL": "", "REDIS_URL": ""}
    command = [sys.executable, "-m", "django", "migrate", "--no-input", "--skip-checks", "--verbosity=0"]
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(f"The backup's database can't be migrated:\n{done.stderr.strip()}")
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def is_open_elsewhere(path: Path) -> bool:
    """Whether another connection has it open. With a write-ahead log, even an idle one holds a lock."""
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def holds_data(path: Path) -> bool:
    """Whether it has accounts or games, or can't be read and so may be worth saving."""
    try:
        with closing(sqlite3.connect(path)) as database:
            queries = ["SELECT 1 FROM accounts_user", "SELECT 1 FROM games_game"]
            has_tables = database.execute("SELECT 1 FROM sqlite_master").fetchone()
            return bool(has_tables) and any(database.execute(query).fetchone() for query in queries)
    except sqlite3.Error:
        return True


def _check(database: sqlite3.Connection, name: object) -> None:
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise CommandError(f"{name} is damaged: {' '.join(verdict.split())}")
