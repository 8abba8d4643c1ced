"""What a backup and a restore do to the site's PostgreSQL database, with that server's own programs."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from psycopg.conninfo import make_conninfo
from psycopg.pq import Conninfo

LOOKS = 10
"""How often, a tenth of a second apart, others are counted. The server is slow to notice one's end."""

_OTHERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND pid != pg_backend_pid()
    AND backend_type = 'client backend'
"""


def migrations() -> list[tuple[str, str]]:
    return list(MigrationRecorder(connection).applied_migrations())


def tables() -> list[str]:
    return connection.introspection.table_names()


def ask(query: str) -> Any:
    """Return the first value of a query's first row."""
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def is_open_elsewhere() -> bool:
    for _look in range(LOOKS):
        if not ask(_OTHERS):
            return False
        time.sleep(0.1)
    return True


def is_foreign() -> bool:
    """Whether its tables are those of another program."""
    return bool(tables()) and ("accounts", "0001_initial") not in migrations()


def holds_data() -> bool:
    present = {"accounts_user", "games_game"}.intersection(tables())
    return any(ask(f"SELECT EXISTS (SELECT FROM {table})") for table in present)


def dropping_all_tables() -> str:
    """Return SQL that drops all tables, also a newer release's, which would block the next upgrade."""
    names = ", ".join(map(connection.ops.quote_name, tables()))
    return f"DROP TABLE {names} CASCADE" if names else "SELECT"


def dump(target: Path) -> None:
    """Dump one moment of the database, holding up no move."""
    _run("pg_dump", *_login(), "--format=custom", "--compress=0", f"--file={target}")


def load(dumped: Path) -> None:
    """Replace all tables in one transaction. pg_restore's own would drop only those that are in the dump."""
    script, schema = dumped.with_suffix(".sql"), ask("SELECT current_schema()")
    _run("pg_restore", "--no-owner", "--no-privileges", f"--schema={schema}", f"--file={script}", str(dumped))
    # A dump of another schema gives an empty script, which must not be committed.
    proof = f"SELECT count(*) FROM {connection.ops.quote_name(schema)}.django_migrations"
    steps = [f"--command={dropping_all_tables()}", f"--file={script}", f"--command={proof}"]
    _run("psql", *_login(), "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", *steps)


def _login() -> list[str]:
    """Return the options for connecting, but not the password: any user can read a command line."""
    public = {option.keyword.decode() for option in Conninfo.get_defaults() if option.dispchar != b"*"}
    given = {key: value for key, value in connection.get_connection_params().items() if key in public}
    return ["--no-password", f"--dbname={make_conninfo(**given)}"]


def _run(program: str, *arguments: str) -> None:
    if not shutil.which(program):
        raise CommandError(
            f"{program} isn't on the PATH. Install PostgreSQL's client programs in the server's version. "
            "On Debian they are in postgresql-client."
        )
    password = connection.get_connection_params().get("password")
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    done = subprocess.run(
        [program, *arguments],
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        raise CommandError(f"{program} failed:\n{done.stderr.strip()}")
