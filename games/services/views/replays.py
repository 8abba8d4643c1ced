"""A game move by move, and a finished game as a record. Both are drawn from the stored moves."""

import logging
from typing import Annotated

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.engine import Event, Json, Seat
from games.engine.shapes import Card, doc
from games.formats.by_game import BY_GAME
from games.formats.records.facts import Fault
from games.formats.records.forecasts import with_hits
from games.formats.records.record import Record, RecordedMove, RecordedSeat
from games.models import Game, Move, Status
from games.problems import Problem, bad_request
from games.services.shapes import Table
from games.services.views import event_types, history
from games.text.table import table_with_texts
from games.text.words import Names

logger = logging.getLogger(__name__)

PUBLIC, ALL = "public", "all"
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

    seat: Annotated[str, doc("Whose sight this is: a seat, `public` or `all`.")]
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
    last, moves = _page(game, user, after, viewpoint, rebuild=True)
    return Positions(last, last < game.seq, viewpoint, moves)


def missed(game: Game, user: User, after: int) -> Replay:
    """Return the moves after `after` as `user` got them, with an onlooker's table before and after each."""
    before = game.moves.filter(seq=after).first()
    start = _worded(_stored_table(game, before), game.vocabulary()) if before else None
    last, moves = _page(game, user, after, history.own_seat(game, user) or PUBLIC, rebuild=False)
    without_hands = [ReplayedMove(move.seq, move.events, move.table) for move in moves]
    return Replay(last, last < game.seq, start, without_hands)


def _page(game: Game, user: User, after: int, viewpoint: str, *, rebuild: bool) -> tuple[int, list[Position]]:
    """Return the last `seq` and up to `MOST_MOVES` moves, with rebuilt tables or else the stored ones."""
    last, names, own = min(game.seq, after + MOST_MOVES), game.vocabulary(), history.own_seat(game, user)
    seat, all_open = None if viewpoint in (PUBLIC, ALL) else viewpoint, viewpoint == ALL
    moves = list(game.moves.filter(seq__gt=after, seq__lte=last).defer("sent"))
    rebuilt = _rebuilt(game, moves, seat, all_open=all_open) if rebuild and moves else {}
    entries = []
    for move in moves:
        events = history.events_of(move, seat, names, own=own, all_open=all_open)
        hand, table = rebuilt.get(move.seq, ([], None)) if rebuild else ([], _stored_table(game, move))
        entries.append(Position(move.seq, events, _worded(table, names), hand))
    return last, entries


def _stored_table(game: Game, move: Move) -> Json | None:
    """Return the table that an onlooker saw after the move. Only games by correspondence store all of it."""
    return move.table if game.opened_by_correspondence else None


def _worded(table: Json | None, names: Names) -> Json | None:
    return table_with_texts(with_hits(table), names) if table else None


def _rebuilt(
    game: Game, moves: list[Move], seat: Seat | None, *, all_open: bool
) -> dict[int, tuple[list[str], Json | None]]:
    """Return the hand and the table after each of `moves` by `seq`, by following the events from the deal.

    They stop short where the events don't add up. A move that was stored without its table gets none.
    """
    earlier = game.moves.filter(seq__lt=moves[0].seq).values_list("seq", "events")
    tables = {move.seq: move.table for move in moves}
    rules, found = game.rules, {}
    replay = BY_GAME[rules.game].replay(rules, game.names())
    for seq, events in [*earlier, *((move.seq, move.events) for move in moves)]:
        try:
            replay.follow(msgspec.convert(events, list[Event]))
        except Fault as fault:
            logger.warning("Game %s can't be replayed from move %s on: %s.", game.pk, seq, fault)
            break
        if seq in tables:
            found[seq] = replay.hand(seat), tables[seq] and replay.table(seat, tables[seq], all_open=all_open)
    return found


def record(game: Game) -> Record:
    """Return a finished game's record. It has every card and the secret, but nothing of anybody's orders."""
    if game.status != Status.FINISHED:
        raise Problem("not_over")
    return Record(
        id=game.pk,
        url=f"{settings.SITE_URL}{game.get_absolute_url()}",
        variant=game.snapshot["variant"],
        seats=[RecordedSeat(seat.letter, seat.name, seat.is_bot) for seat in game.seats.all()],
        secret_hash=game.secret_hash,
        secret=game.snapshot["state"]["secret"],
        result=game.result,
        moves=[
            RecordedMove(
                seq=move.seq,
                time=msgspec.to_builtins(move.time),
                cause=move.cause,
                seat=move.seat or None,
                events=msgspec.convert(move.events, list[Event]),
            )
            for move in game.moves.defer("table", "sent")
        ],
    )
