"""What has happened in a game, as one player may know it."""

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from accounts.models import User
from games.engine import Json, Seat
from games.models import Game, Move, Prepared
from games.telling import tell_event, tell_table

MOST_MOVES = 500
MOST_REPLAYED = 100

_SENTENCES = {
    "stood_in": _("A computer player holds the seat until %(seat)s returns."),
    "returned": _("%(seat)s is back."),
    "pace_changed live": _("Everybody has agreed: the game goes on live."),
    "pace_changed correspondence": _("The game goes on by correspondence."),
}
"""For the events that the site makes, and not the rules."""
_PREPARED: dict[str, str] = {
    Prepared.ORDER: _("%s (Your standing order.)"),
    Prepared.AHEAD: _("%s (You handed this in ahead.)"),
}


def moves_after(game: Game, user: User, after: int) -> dict[int, list[Json]]:
    """The events by `seq`, for up to `MOST_MOVES` moves, and none newer than `game`."""
    you, names = _letter(game, user), game.names()
    return {move.seq: _events(move, you, names) for move in _moves(game, after, MOST_MOVES).defer("table")}


def replay(game: Game, user: User, after: int) -> Json:
    """The moves after `after`, each with the table that it left."""
    you, names = _letter(game, user), game.names()

    def table(move: Move | None) -> Json | None:
        return tell_table(move.table, names) if move and move.table else None

    moves = list(_moves(game, after, MOST_REPLAYED))
    seq = moves[-1].seq if moves else game.seq
    return {
        "start": table(game.moves.filter(seq=after).first()),
        "moves": [
            {"seq": move.seq, "events": _events(move, you, names), "table": table(move)} for move in moves
        ],
        "seq": seq,
        "more": seq < game.seq,
    }


def _letter(game: Game, user: User) -> Seat | None:
    own = game.seat_of(user)
    return own.letter if own else None


def _moves(game: Game, after: int, most: int) -> QuerySet[Move]:
    return game.moves.filter(seq__gt=after, seq__lte=min(game.seq, after + most))


def _events(move: Move, you: Seat | None, names: dict[Seat, str]) -> list[Json]:
    events = [
        event | {"text": _text(event, names), "seq": move.seq, "time": move.time}
        for event in move.seen_by(you)
    ]
    if move.prepared and move.seat == you:
        own = next((event for event in events if event.get("seat") == you), events[0])
        own |= {"prepared": move.prepared, "text": gettext(_PREPARED[move.prepared]) % own["text"]}
    return events


def _text(event: Json, names: dict[Seat, str]) -> str:
    key = f"{event['type']} {event['pace']}" if "pace" in event else event["type"]
    if key in _SENTENCES:
        return gettext(_SENTENCES[key]) % {"seat": names.get(event["seat"])}
    return tell_event(event, names)
