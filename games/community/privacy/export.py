"""A player's data as one JSON document, written piece by piece so that its size costs no memory."""

import time
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from itertools import islice
from threading import Lock
from typing import Any, get_args

from channels.db import database_sync_to_async
from django.conf import settings
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from msgspec import Struct

from accounts.models import User
from games.api.responses import encode
from games.community.competitions.cups.models import Bye
from games.community.competitions.models import Score
from games.community.privacy import shapes
from games.community.privacy.relations import RELATIONS, SEATS
from games.engine import Json, Seat
from games.models import Cause, Game
from games.services import access, limits, packs
from games.services.views import history, lists
from madsite.runtime import priority

KIND = "madsite account"
FORMAT = 1
BATCH = 500
PIECES_AT_ONCE = 200
_OF_A_SCORE = {
    "competition": "entrant__competition",
    "round": "fixture__round__number",
    "game": "fixture__game",
}
_OF_A_BYE = {"competition": "entrant__competition", "round": "round__number"}

_one_at_a_time = Lock()
"""Each download has a thread, and each further one that computes slows the moves."""


def document(user: User) -> Iterator[bytes]:
    """Yield the document's pieces. No transaction or cursor stays open, so a slow reader holds up nobody."""
    own = User.objects.filter(pk=user.pk)
    account = next(_rows(own, shapes.ExportedAccount, {"name": "username", "bot_account": "is_bot"}), None)
    head = {"kind": KIND, "format": FORMAT, "site": settings.SITE_URL, "made": timezone.now()}
    yield _left_open(head | {"account": account})
    for relation in RELATIONS:
        if relation.section and relation is not SEATS:
            (shape,) = get_args(shapes.Export.__annotations__[relation.section])
            yield from _list(relation.section, _rows(relation.shown(user), shape, relation.columns))
    scores = Score.objects.filter(entrant__user=user)
    yield from _list("competition_scores", _rows(scores, shapes.ExportedScore, _OF_A_SCORE))
    yield from _list("cup_absences", _rows(scores.exclude(absence=None), shapes.ExportedRound, _OF_A_SCORE))
    yield from _list(
        "cup_byes", _rows(Bye.objects.filter(entrant__user=user), shapes.ExportedRound, _OF_A_BYE)
    )
    yield b',\n"games":['
    yield from _games(user)
    yield b"]}\n"


def _games(user: User) -> Iterator[bytes]:
    comma = b""
    for game_id in list(SEATS.rows(user).order_by("game").values_list("game", flat=True)):
        # An open game can have gone since the list was read.
        if (game := access.load(game_id)) and (seat := game.seat_of(user)):
            private = {key: getattr(seat, key) for key in shapes.ExportedSeat.__struct_fields__}
            yield comma + b"\n" + _left_open({"game": lists.summary(game, user), "seat": private})
            yield from _list("moves", _moves(game, seat.letter))
            yield from _list("events", _events(game, user))
            yield b"}"
            comma = b","


def _moves(game: Game, seat: Seat) -> Iterator[Json]:
    for after in range(0, game.seq, BATCH):
        for move in packs.moves(game, after, after + BATCH):
            if move.seat == seat and move.cause == Cause.PLAYER:
                yield {key: getattr(move, key) for key in shapes.ExportedMove.__struct_fields__}


def _events(game: Game, user: User) -> Iterator[Json]:
    """Yield the game's events as the route `events/` gives them, so that they can't tell more."""
    for after in range(0, game.seq, history.MOST_MOVES):
        yield from history.events_after(game, user, after).events


def _rows(rows: QuerySet[Any], shape: type[Struct], columns: Mapping[str, str]) -> Iterator[Json]:
    keys, last = shape.__struct_fields__, 0
    values = rows.order_by("pk").values_list("pk", *(columns.get(key, key) for key in keys))
    while batch := list(values.filter(pk__gt=last)[:BATCH]):
        yield from (dict(zip(keys, row[1:], strict=True)) for row in batch)
        last = batch[-1][0]


def _left_open(fields: Json) -> bytes:
    return encode(fields).removesuffix(b"}")


def _list(key: str, items: Iterable[Json]) -> Iterator[bytes]:
    """A further key of an object that was left open, with one item a line."""
    yield b",\n" + encode(key) + b":["
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + encode(item)
    yield b"]"


def download(user: User) -> StreamingHttpResponse:
    """Stream the download, under a name that holds nothing a player wrote. Raises `rate_limited`."""
    limits.spend_export(user)
    name = f"madsite-account-{timezone.now():%Y-%m-%d}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    content = _in_batches(document(user), translation.get_language())
    return StreamingHttpResponse(content, content_type="application/json", headers=headers)


async def _in_batches(pieces: Iterator[bytes], language: str) -> AsyncIterator[bytes]:
    """Yield the pieces asynchronously. Under ASGI, Django would first read a plain iterator to its end."""

    def some() -> bytes:
        pace = priority.giving_way(time.monotonic(), priority.LONG_PATIENCE)
        with _one_at_a_time, translation.override(language), pace:
            return b"".join(islice(pieces, PIECES_AT_ONCE))

    # This hands a pooled connection back after each batch. The download whose turn it is may wait for one.
    while chunk := await database_sync_to_async(some)():
        yield chunk
