"""A game move by move, and a finished game as a record. Both are drawn from the stored events."""

import logging

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import Event, Json, Seat
from games.formats.records.facts import Fault
from games.formats.records.record import Record, RecordedMove, Sitter
from games.formats.records.replay import Replay
from games.models import Game, Status
from games.problems import Problem, bad_request
from games.services.views import history
from games.text import table_with_texts

logger = logging.getLogger(__name__)

PUBLIC, ALL = "public", "all"


def viewpoints(game: Game, user: User) -> list[str]:
    """From where `user` may watch. The first is the default."""
    if game.status == Status.OPEN:
        raise Problem("not_started")
    own = [seat.letter] if (seat := game.seat_of(user)) else []
    later = [ALL, *game.names()] if game.status == Status.FINISHED else []
    return list(dict.fromkeys([*own, *later, PUBLIC]))


def positions(game: Game, user: User, after: int, viewpoint: str | None = None) -> Json:
    """The moves after `after`, each with the hand and the table that it left."""
    allowed, names = viewpoints(game, user), game.names()
    viewpoint = viewpoint or allowed[0]
    if viewpoint not in (*names, PUBLIC, ALL):
        raise bad_request("seat", _("Ask for a seat of this table, for “public” or for “all”."))
    if viewpoint not in allowed:
        raise Problem("not_over")
    you = viewpoint if viewpoint in names else None
    last = min(game.seq, after + history.MOST_REPLAYED)
    boards = _boards(game, after, last, you, all_open=viewpoint == ALL) if after < last else {}
    moves, words = [], game.vocabulary()
    for move in game.moves.filter(seq__gt=after, seq__lte=last).defer("table"):
        hand, table = boards.get(move.seq, ([], None))
        events = history.told(move, game, user, you, words, all_open=viewpoint == ALL)
        moves.append(
            {
                "seq": move.seq,
                "events": events,
                "hand": hand,
                "table": table and table_with_texts(table, words),
            }
        )
    return {"seat": viewpoint, "moves": moves, "seq": last, "more": last < game.seq}


def record(game: Game) -> Record:
    """It holds every card and the secret, but nothing of anybody's orders."""
    if game.status != Status.FINISHED:
        raise Problem("not_over")
    return Record(
        id=game.pk,
        url=f"{settings.SITE_URL}{game.get_absolute_url()}",
        variant=game.snapshot["variant"],
        seats=[Sitter(seat.letter, seat.name, seat.is_bot) for seat in game.seats.all()],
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


def _boards(
    game: Game, after: int, last: int, you: Seat | None, *, all_open: bool
) -> dict[int, tuple[list[str], Json]]:
    """Hand and table by `seq`. They stop short if the events don't add up."""
    stored = dict(game.moves.filter(seq__gt=after, seq__lte=last).values_list("seq", "table"))
    rows = game.moves.filter(seq__lte=min(last + 1, game.seq)).values_list("events", flat=True)
    moves = [*msgspec.convert(list(rows), list[list[Event]]), []]
    replay, boards = Replay(game.rules, game.names()), {}
    for seq in range(1, last + 1):
        try:
            replay.follow(moves[seq - 1])
        except Fault as fault:
            logger.warning("Game %s can't be replayed from move %s on: %s.", game.pk, seq, fault)
            break
        if seq > after:
            boards[seq] = replay.hand(you), replay.table(you, stored[seq], moves[seq], all_open=all_open)
    return boards
