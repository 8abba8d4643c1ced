"""A game move by move, and a finished game as a record. Both are drawn from the stored moves."""

import logging

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import Event, Json, Seat
from games.formats.by_game import BY_GAME
from games.formats.records.facts import Fault
from games.formats.records.forecasts import with_hits
from games.formats.records.record import Record, RecordedMove, RecordedSeat
from games.models import Game, Move, Status
from games.problems import Problem, bad_request
from games.services.views import history
from games.text import table_with_texts
from games.text.words import Names

logger = logging.getLogger(__name__)

PUBLIC, ALL = "public", "all"
MOST_MOVES = 100


def viewpoints(game: Game, user: User) -> list[str]:
    """Return the viewpoints from which `user` may watch. The first is the default."""
    if game.status == Status.OPEN:
        raise Problem("not_started")
    own = [seat.letter] if (seat := game.seat_of(user)) else []
    later = [ALL, *game.names()] if game.status == Status.FINISHED else []
    return list(dict.fromkeys([*own, *later, PUBLIC]))


def positions(game: Game, user: User, after: int, viewpoint: str | None = None) -> Json:
    """Return the moves after `after` from a viewpoint, each with the hand and the table that it left."""
    allowed = viewpoints(game, user)
    viewpoint = viewpoint or allowed[0]
    if viewpoint not in (*game.names(), PUBLIC, ALL):
        raise bad_request("seat", _("Ask for a seat of this table, for “public” or for “all”."))
    if viewpoint not in allowed:
        raise Problem("not_over")
    return {"seat": viewpoint} | _page(game, user, after, viewpoint, rebuild=True)


def missed(game: Game, user: User, after: int) -> Json:
    """Return the moves after `after` as `user` got them, with an onlooker's table before and after each."""
    before = game.moves.filter(seq=after).first()
    start = _worded(_stored_table(game, before), game.vocabulary()) if before else None
    return {"start": start} | _page(game, user, after, history.own_seat(game, user) or PUBLIC, rebuild=False)


def _page(game: Game, user: User, after: int, viewpoint: str, *, rebuild: bool) -> Json:
    """Return up to `MOST_MOVES` moves. Their tables are rebuilt for the viewpoint, or are the stored ones."""
    last, names, own = min(game.seq, after + MOST_MOVES), game.vocabulary(), history.own_seat(game, user)
    seat, all_open = None if viewpoint in (PUBLIC, ALL) else viewpoint, viewpoint == ALL
    moves = list(game.moves.filter(seq__gt=after, seq__lte=last).defer("sent"))
    rebuilt = _rebuilt(game, moves, seat, all_open=all_open) if rebuild and moves else {}
    entries = []
    for move in moves:
        entry: Json = {
            "seq": move.seq,
            "events": history.events_of(move, seat, names, own=own, all_open=all_open),
        }
        if rebuild:
            entry["hand"], table = rebuilt.get(move.seq, ([], None))
        else:
            table = _stored_table(game, move)
        entries.append(entry | {"table": _worded(table, names)})
    return {"moves": entries, "seq": last, "more": last < game.seq}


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
