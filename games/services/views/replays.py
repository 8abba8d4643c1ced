"""A game move by move, and a finished game as a record. Both are drawn from the stored moves."""

from typing import Annotated

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.engine import SEATS, Event, Json, Seat
from games.engine.shapes import Card, doc, one_of
from games.engine.state import Result
from games.formats.records.forecasts import with_hits
from games.formats.records.record import Record, RecordedMove, RecordedSeat
from games.models import Game, Move, Status
from games.problems import Problem, bad_request
from games.services import packs
from games.services.shapes import Table
from games.services.views import checkpoints, event_types, history
from games.text.table import table_with_texts
from games.text.words import Names

PUBLIC, ALL = "public", "all"
SIGHTS = (*SEATS, PUBLIC, ALL)
MOST_MOVES = 100


class ReplayedMove(Struct):
    seq: int
    events: list[event_types.Event]
    table: Annotated[Table | None, doc("After the move. Null where none is known.")]


class Replay(history.Stretch):
    """Moves of a game by correspondence, with the table as an onlooker saw it."""

    start: Annotated[Table | None, doc("The table before the first of them.")]
    moves: list[ReplayedMove]


class Position(ReplayedMove):
    hand: list[Card]


class Positions(history.Stretch):
    """Moves, with the hand and the table that each left."""

    seat: Annotated[str, one_of(SIGHTS), doc("Whose sight this is.")]
    moves: list[Position]


def viewpoints(game: Game, user: User) -> list[str]:
    """Return the viewpoints from which `user` may watch. The first is the default."""
    if game.status == Status.OPEN:
        raise Problem("not_started")
    own = [seat.letter] if (seat := game.seat_of(user)) else []
    later = [ALL, *game.names()] if game.status == Status.FINISHED else []
    return list(dict.fromkeys([*own, *later, PUBLIC]))


def positions(game: Game, user: User, after: int, viewpoint: str | None = None) -> Positions:
    """Return the moves after `after` from a viewpoint, each with the hand and the table that it left."""
    allowed = viewpoints(game, user)
    viewpoint = viewpoint or allowed[0]
    if viewpoint not in (*game.names(), PUBLIC, ALL):
        raise bad_request("seat", _("Ask for a seat of this table, for “public” or for “all”."))
    if viewpoint not in allowed:
        raise Problem("not_over")
    all_open = viewpoint == ALL
    last = min(game.seq, after + MOST_MOVES)
    moves = packs.moves(game, after, last, with_tables=True)
    hands, tables = {}, {}
    for move, replay in checkpoints.follow(game, moves):
        seat = _seat(game, viewpoint, move.seq)
        hands[move.seq] = replay.hand(seat)
        tables[move.seq] = move.table and replay.table(seat, move.table, all_open=all_open)
    shown = [
        Position(each.seq, each.events, each.table, hands.get(each.seq, []))
        for each in _replayed(game, user, viewpoint, moves, tables)
    ]
    return Positions(last, last < game.seq, viewpoint, shown)


def missed(game: Game, user: User, after: int) -> Replay:
    """Return the moves after `after` as `user` got them, with an onlooker's table before and after each."""
    # Only games by correspondence store all of the table.
    has_tables = game.opened_by_correspondence
    last = min(game.seq, after + MOST_MOVES)
    moves = packs.moves(game, after - 1, last, with_tables=has_tables)
    tables = {move.seq: move.table for move in moves} if has_tables else {}
    shown = _replayed(game, user, history.own_seat(game, user) or PUBLIC, moves, tables)
    start = shown.pop(0).table if shown and shown[0].seq == after else None
    return Replay(last, last < game.seq, start, shown)


def _replayed(
    game: Game, user: User, viewpoint: str, moves: list[Move], tables: dict[int, Json | None]
) -> list[ReplayedMove]:
    """Return the moves in words, each with its table if `tables` has one for its `seq`."""
    names, own = game.vocabulary(), history.own_seat(game, user)

    def in_words(move: Move) -> ReplayedMove:
        seat = _seat(game, viewpoint, move.seq)
        reader = history.sight(game, own, move.seq) if viewpoint in (own, ALL) else None
        return ReplayedMove(
            move.seq,
            history.events_of(game, move, seat, names, own=own, all_open=viewpoint == ALL),
            _worded(tables.get(move.seq), history.names_at(game, names, move.seq), reader),
        )

    return list(map(in_words, moves))


def _seat(game: Game, viewpoint: str, seq: int) -> Seat | None:
    """Return whose cards show at a move. Until the end, a latecomer's don't from before they came."""
    if viewpoint in (PUBLIC, ALL):
        return None
    return viewpoint if game.status == Status.FINISHED else history.sight(game, viewpoint, seq)


def _worded(table: Json | None, names: Names, reader: Seat | None) -> Json | None:
    if not table:
        return None
    # Of several questions about cards only the first is stored, which may have been put to another seat.
    is_unsure = len(table["asked"]) > 1 and "source" in (table["question"] or ())
    asked = reader if table["you"] == reader and not is_unsure else None
    # Older moves were stored without `next`.
    completed = {"next": None} | with_hits(table)
    return table_with_texts(completed | {"you": asked}, names, reader) | {"you": table["you"]}


def record(game: Game) -> Record:
    """Return a finished game's record. It has every card and the secret, but nothing of anybody's orders."""
    if game.status != Status.FINISHED:
        raise Problem("not_over")
    return Record(
        id=game.pk,
        url=f"{settings.SITE_URL}{game.get_absolute_url()}",
        variant=game.snapshot["variant"],
        seats=[
            RecordedSeat(seat.letter, seat.name, seat.is_bot, seat.taken_over or msgspec.UNSET)
            for seat in game.seats.all()
        ],
        secret_hash=game.secret_hash,
        secret=game.snapshot["state"]["secret"],
        result=dict(msgspec.convert(game.snapshot["state"]["result"], Result).as_json()),
        moves=[
            RecordedMove(
                seq=move.seq,
                time=msgspec.to_builtins(move.time),
                cause=move.cause,
                seat=move.seat or None,
                events=msgspec.convert(move.events, list[Event]),
            )
            for move in packs.moves(game)
        ],
    )
