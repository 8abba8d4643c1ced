"""Copying a migrated SQLite database into the site's PostgreSQL.

Rows go from table to table as they are stored, past the models. So no signal fires, no default or `auto_now`
applies, and JSON's null stays apart from SQL's.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import psycopg
from django.core.management.base import CommandError
from django.db import IntegrityError, connection, transaction

from madsite.operations.backups import postgres
from madsite.runtime import data

quoted = connection.ops.quote_name


def move(path: Path, say: Callable[[str], None]) -> None:
    """Replace the site's PostgreSQL with the SQLite file at `path`, in one transaction."""
    with closing(sqlite3.connect(path)) as source, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(postgres.dropping_all_tables())
        data.migrate()
        tables = postgres.tables()
        _refuse_others(source, tables)
        # `migrate` has made presets, groups and permissions, under other ids than the site's rows refer to.
        connection.check_constraints()
        cursor.execute(f"TRUNCATE {', '.join(map(quoted, tables))} RESTART IDENTITY")
        rows = sum(_copy(source, table, say) for table in tables)
        try:
            connection.check_constraints()
        except IntegrityError as error:
            raise CommandError(f"A row refers to one that is missing: {error}") from error
        _continue_ids(source, tables)
    say(f"Copied {rows} rows of {len(tables)} tables into PostgreSQL, and counted each table on both sides.")


def _refuse_others(source: sqlite3.Connection, known: list[str]) -> None:
    for (table,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if table not in known and not table.startswith("sqlite_"):
            raise CommandError(f"The backup has a table {table}, which isn't madsite's and would be lost.")


def _copy(source: sqlite3.Connection, table: str, say: Callable[[str], None]) -> int:
    """Copy a table row by row, so that its size costs no memory. Return the number of rows."""
    rows, mended = source.execute(f"SELECT * FROM {quoted(table)}"), 0
    columns = ", ".join(quoted(column[0]) for column in rows.description)
    try:
        with connection.connection.cursor().copy(f"COPY {quoted(table)} ({columns}) FROM STDIN") as target:
            for row in rows:
                if any(isinstance(value, str) and "\0" in value for value in row):
                    row = [
                        value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in row
                    ]
                    mended += 1
                target.write_row(row)
    except psycopg.Error as error:
        raise CommandError(f"PostgreSQL refuses a row of {table}: {error}") from error
    if mended:
        say(f"PostgreSQL's text can't hold a NUL. It became U+FFFD in {mended} of the rows of {table}.")
    counting = f"SELECT count(*) FROM {quoted(table)}"
    had, has = source.execute(counting).fetchone()[0], postgres.ask(counting)
    if had != has:
        raise CommandError(f"{table} has {had} rows in the backup, but {has} in PostgreSQL.")
    return int(has)


def _continue_ids(source: sqlite3.Connection, tables: list[str]) -> None:
    """Let each sequence go on after the last id ever given. Links and logins can name a row that is gone."""
    last_given = dict(source.execute("SELECT name, max(seq) FROM sqlite_sequence GROUP BY name"))
    with connection.cursor() as cursor:
        for table in tables:
            for sequence in connection.introspection.get_sequences(cursor, table):
                highest = postgres.ask(f"SELECT max({quoted(sequence['column'])}) FROM {quoted(table)}")
                if last := max(highest or 0, last_given.get(table, 0)):
                    cursor.execute("SELECT setval(%s, %s)", [quoted(sequence["name"]), last])
