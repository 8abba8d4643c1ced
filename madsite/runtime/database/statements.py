"""SQL that is compiled once, for the few queries that every move makes.

With the ORM in its place, a move takes 70% more CPU time. This leans on the compiler of Django 5.2, and
test_statements.py holds the results against the ORM's own.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, wraps
from itertools import compress
from operator import attrgetter, ne
from typing import Any, ParamSpec, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import (
    CharField,
    DateTimeField,
    Field,
    ForeignKey,
    JSONField,
    Model,
    PositiveIntegerField,
    PositiveSmallIntegerField,
    QuerySet,
)
from django.db.models.base import ModelState

from madsite.runtime import priority

M = TypeVar("M", bound=Model)
Row = TypeVar("Row")
P = ParamSpec("P")

ROWS_AT_ONCE = 25
MOST_IN_ONE = 6
"""Larger sets of writes seldom come twice, and each would be planned anew."""
_LARGEST_INTEGER = 2**63 - 1
_UNLIKELY_INTEGER = 2**31 - 100
_AS_THEY_ARE: dict[type, type] = {
    CharField: str,
    ForeignKey: int,
    PositiveIntegerField: int,
    PositiveSmallIntegerField: int,
}


class _Columns:
    """The columns of one model in a row, and those of the models that `select_related` has joined to it."""

    def __init__(self, info: dict[str, Any], select: Sequence[Any]) -> None:
        self._model, places = info["model"], info["select_fields"]
        self._names = [select[place][0].target.attname for place in places]
        self._places = slice(places[0], places[-1] + 1)
        self._key = places[self._names.index(self._model._meta.pk.attname)]
        self._joined = [
            (each["field"].name, _Columns(each, select)) for each in info.get("related_klass_infos", ())
        ]

    def read(self, row: Sequence[Any]) -> Any:
        """Make the row's model, skipping `Model.__init__`, which takes longer than the query."""
        if row[self._key] is None:
            return None
        found, state = self._model.__new__(self._model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {name: columns.read(row) for name, columns in self._joined}
        vars(found).update(zip(self._names, row[self._places], strict=True), _state=state)
        return found


class _Select:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], values: Sequence[object]) -> None:
        placeholders = [
            _UNLIKELY_INTEGER + place if isinstance(value, int) else f"argument {place}"
            for place, value in enumerate(values)
        ]
        query = build(*placeholders).query
        compiler: Any = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        if not all(each in params for each in placeholders):
            raise TypeError(f"{build.__name__} must pass its arguments to the database as they are.")
        # A database can use a partial index only if it sees the constants.
        quote = compiler.connection.schema_editor().quote_value
        self._sql = sql % tuple("%s" if param in placeholders else quote(param) for param in params)
        self._order = [placeholders.index(param) for param in params if param in placeholders]
        select = compiler.select
        converters = compiler.get_converters([column[0] for column in select])
        self._converters = [
            (place, _QUICKER.get(type(column.output_field), convert), column)
            for place, (steps, column) in converters.items()
            for convert in steps
        ]
        self._read = _Columns(compiler.klass_info, select).read if query.default_cols else tuple

    def run(self, database: Any, values: Sequence[Any]) -> list[Any]:
        found: list[Any] = []
        with database.wrap_database_errors:
            cursor = _execute(database, self._sql, [values[place] for place in self._order])
            while True:
                rows = list(map(list, cursor.fetchmany(ROWS_AT_ONCE)))
                for row in rows:
                    for place, convert, column in self._converters:
                        if row[place] is not None:
                            row[place] = convert(row[place], column, database)
                found += map(self._read, rows)
                if len(rows) < ROWS_AT_ONCE:
                    return found
                priority.give_way()


def _execute(database: Any, sql: str, params: list[Any]) -> Any:
    """Run a statement as `database.cursor()` would, without the wrappers that have nothing to do."""
    if not database.connection:
        database.ensure_connection()
    cursor = database.cursor_for(sql) if database.vendor == "postgresql" else database.create_cursor()
    if database.execute_wrappers or database.needs_rollback or database.queries_logged:
        cursor = database._prepare_cursor(cursor)
    cursor.execute(sql, params)
    return cursor


def _in_utc(time: datetime, *context: object) -> datetime:
    return datetime.combine(time, time.time(), UTC)


def _from_json(text: str, *context: object) -> Any:
    # msgspec is quicker, but refuses half a surrogate pair.
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return json.loads(text)


_QUICKER: dict[type, Callable[..., Any]] = {JSONField: _from_json, DateTimeField: _in_utc}
"""In place of Django's converters. Only SQLite needs one for times."""


def _to_database(field: "Field[Any, Any]", value: Any, database: BaseDatabaseWrapper) -> Any:
    if value is None:
        return None
    if isinstance(field, JSONField):
        with suppress(UnicodeEncodeError):
            return msgspec.json.encode(value).decode()
    elif type(value) is datetime and value.tzinfo:
        return value if database.vendor == "postgresql" else value.astimezone(UTC).isoformat(" ")[:-6]
    elif type(value) is _AS_THEY_ARE.get(type(field)):
        return value
    return field.get_db_prep_save(value, database)


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turn a function that builds a queryset into one that fetches it.

    The arguments are positional integers or strings, and mustn't change the shape of the query.
    Forward `select_related`, `only`, `select_for_update` and `values_list` work. Prefetching doesn't, and
    annotations work only in a `values_list`.
    """
    compiled: dict[str, _Select] = {}

    @wraps(build)
    def fetch(*values: P.args, **named: P.kwargs) -> list[Row]:
        for value in values:
            if isinstance(value, int) and abs(value) > _LARGEST_INTEGER:
                return []
        database = connections[DEFAULT_DB_ALIAS]
        if database.vendor not in compiled:
            compiled[database.vendor] = _Select(build, values)
        return compiled[database.vendor].run(database, values)

    return fetch


def copied(row: M) -> M:
    """Copy a row as `copy.copy` would, in a tenth of the time. The two share their values."""
    copy, state = type(row).__new__(type(row)), ModelState()
    vars(state).update(vars(row._state), fields_cache=dict(row._state.fields_cache))
    vars(copy).update(vars(row), _state=state)
    vars(copy).pop("_prefetched_objects_cache", None)
    return copy


def attach(parent: Model, relation: str, children: Sequence[Model]) -> None:
    """Set `children` as if `prefetch_related(relation)` had fetched them, but with no link to their parent.

    With that cycle, every loaded game would be left to the garbage collector.
    """
    field = getattr(type(parent), relation).field
    fetched: Any = QuerySet(field.model)
    fetched._deferred_filter = False, (), {field.name: parent.pk}
    fetched._result_cache, fetched._prefetch_done = list(children), True
    vars(parent).setdefault("_prefetched_objects_cache", {})[relation] = fetched


class Writes:
    """Changes to different rows that are sent together. On PostgreSQL they take one round trip."""

    def __init__(self) -> None:
        self._database = connections[DEFAULT_DB_ALIAS]
        self._waiting: list[tuple[str, list[Any]]] = []

    def update(self, row: Model, *names: str) -> None:
        """Save like `save(update_fields=names)`, with no signals, and no error if the row is gone."""
        sql, fields = _update(type(row), names)
        self._waiting.append((sql, [*_values(self._database, row, fields), row.pk]))

    def insert(self, rows: Sequence[Model]) -> None:
        """Insert like `bulk_create`, but the rows don't learn their primary keys."""
        for row in rows:
            sql, fields = _insert(type(row))
            self._waiting.append((sql, _values(self._database, row, fields)))

    def send(self) -> None:
        waiting, self._waiting = self._waiting, []
        if self._database.vendor == "postgresql" and 1 < len(waiting) <= MOST_IN_ONE:
            *first, last = (sql for sql, _values in waiting)
            parts = ", ".join(f"part{number} AS ({sql})" for number, sql in enumerate(first))
            waiting = [(f"WITH {parts} {last}", [value for _sql, values in waiting for value in values])]
        with self._database.wrap_database_errors:
            for sql, values in waiting:
                _execute(self._database, sql, values)


def update(row: Model, *names: str) -> None:
    writes = Writes()
    writes.update(row, *names)
    writes.send()


class Tracked:
    """A row that is changed in memory. A JSON field counts as changed only if it is given a new value."""

    def __init__(self, row: Model, names: Sequence[str]) -> None:
        self._row, self._names, self._read = row, names, attrgetter(*names)
        self._stored = self._read(row)

    def save(self, writes: Writes) -> list[str]:
        """Add the fields that have changed to `writes`, and return their names."""
        before, self._stored = self._stored, self._read(self._row)
        changed = list(compress(self._names, map(ne, before, self._stored)))
        if changed:
            writes.update(self._row, *changed)
        return changed


def _values(database: BaseDatabaseWrapper, row: Model, fields: Sequence["Field[Any, Any]"]) -> list[Any]:
    return [_to_database(field, getattr(row, field.attname), database) for field in fields]


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    by_name = {field.name: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{model._meta.pk.column}" = %s', fields


@cache
def _insert(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields
