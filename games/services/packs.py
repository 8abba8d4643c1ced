"""Packing the moves of finished games, and reading moves whether they are packed or not.

A move is written as a row, which is quick. But most of a row repeats the one before, so compressed together
they take about a twentieth of the space. Nothing is left out but their ids.
"""

import json
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine import Json, Seat
from games.models import Game, Move, Pack
from madsite.runtime import priority
from madsite.runtime.database.statements import prepared

MOVES_A_PACK = 100
PACK_AFTER = timedelta(minutes=10)
"""Until then the players' sockets and replays are likely to read the moves."""
GAMES_AT_ONCE = 25
"""After an upgrade every finished game is due, and live tables mustn't feel that."""

_FIELDS = ("seq", "time", "cause", "seat", "sent", "prepared", "idempotency_key", "event_format", "events")


def pack_due() -> None:
    due = Game.objects.filter(packed=False, finished__lte=timezone.now() - PACK_AFTER)
    for game in due.only("seq").order_by("finished")[:GAMES_AT_ONCE]:
        pack(game)


def pack(game: Game) -> None:
    """Replace a finished game's rows of moves with packs. Only the writing holds a lock."""
    parts = (
        list(game.moves.filter(seq__gt=after, seq__lte=after + MOVES_A_PACK).values(*_FIELDS, "table"))
        for after in range(0, game.seq, MOVES_A_PACK)
    )
    packs = [_pack_of(game, rows) for rows in parts if rows]
    with transaction.atomic():
        # Another worker can have been quicker.
        if Game.objects.filter(pk=game.pk, packed=False).update(packed=True):
            Pack.objects.bulk_create(packs)
            game.moves.all().delete()


def moves(game: Game, after: int = 0, last: int | None = None, *, with_tables: bool = False) -> list[Move]:
    """Return the moves after `after` up to `last`, and none newer than the game as it was loaded.

    The rows are tried first, whatever `game.packed` says: the game can have been packed since.
    """
    last = game.seq if last is None else min(last, game.seq)
    if last <= after:
        return []
    found = (_stored if with_tables else _stored_without_tables)(game.pk, after, last)
    return found or unpack(game.pk, after, last, with_tables=with_tables)


def events(game: Game, after: int, last: int) -> list[tuple[int, list[Json]]]:
    """Like `moves`, but only each `seq` with its events. That is much quicker for many."""
    if last <= after:
        return []
    found = list(game.moves.filter(seq__gt=after, seq__lte=last).values_list("seq", "events"))
    return found or [(row["seq"], row["events"]) for row in _rows(game.pk, after, last, with_tables=False)]


def unpack(game_id: int, after: int, last: int, *, with_tables: bool = False) -> list[Move]:
    """Return the packed moves after `after` up to `last`. Only `with_tables` do they have their `table`."""
    return [_move(game_id, row) for row in _rows(game_id, after, last, with_tables=with_tables)]


def made_with(game: Game, seat: Seat, key: str) -> list[Move]:
    """Return the seat's packed move with this idempotency key, if any. A running game costs no query."""
    rows = _rows(game.pk, 0, game.seq, with_tables=False) if game.result else ()
    return [_move(game.pk, row) for row in rows if row["idempotency_key"] == key and row["seat"] == seat]


def _between(game_id: int, after: int, last: int) -> QuerySet[Move]:
    return Move.objects.filter(game=game_id, seq__gt=after, seq__lte=last)


_stored = prepared(_between)


@prepared
def _stored_without_tables(game_id: int, after: int, last: int) -> QuerySet[Move]:
    return _between(game_id, after, last).defer("table")


def _pack_of(game: Game, rows: list[Any]) -> Pack:
    tables = _compressed([row.pop("table") for row in rows])
    return Pack(game=game, first=rows[0]["seq"], last=rows[-1]["seq"], moves=_compressed(rows), tables=tables)


def _rows(game_id: int, after: int, last: int, *, with_tables: bool) -> Iterator[Json]:
    packs = Pack.objects.filter(game=game_id, last__gt=after, first__lte=last)
    for each in packs if with_tables else packs.defer("tables"):
        rows = _expanded(each.moves)
        if with_tables:
            for row, table in zip(rows, _expanded(each.tables), strict=True):
                row["table"] = table
        yield from (row for row in rows if after < row["seq"] <= last)


def _move(game_id: int, row: Json) -> Move:
    priority.give_way()
    return Move(game_id=game_id, **row | {"time": datetime.fromisoformat(row["time"])})


def _compressed(values: list[Any]) -> bytes:
    # Not msgspec, which refuses half a surrogate pair. A move that was sent can hold one.
    return zlib.compress(json.dumps(values, separators=(",", ":"), default=datetime.isoformat).encode())


def _expanded(data: bytes | memoryview) -> Any:
    return json.loads(zlib.decompress(data))
