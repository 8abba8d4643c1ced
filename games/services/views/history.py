"""What has happened in a game, as one player may know it."""

import msgspec
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_noop as _

from accounts.models import User
from games.engine import Event, Json, Seat
from games.formats.records.facts import unsealed
from games.formats.records.forecasts import with_hits
from games.models import Game, Move, Prepared
from games.services.views.loaded import LoadedGame
from games.text import event_text, table_with_texts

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
    """The events by `seq`, for up to `MOST_MOVES` moves."""
    return moves_in(LoadedGame(game), user, after)


def moves_in(loaded: LoadedGame, user: User, after: int) -> dict[int, list[Json]]:
    you = _letter(loaded.game, user)
    language, names, found = get_language(), loaded.vocabulary, {}
    for move in loaded.moves(after, MOST_MOVES):
        seat = you if _is_personal(move, you) else None
        if (key := (move.seq, seat, language)) not in loaded.told:
            loaded.told[key] = _events(move, seat, names)
        found[move.seq] = loaded.told[key]
    return found


def _is_personal(move: Move, you: Seat | None) -> bool:
    """Whether the seat gets more of it than an onlooker."""
    return bool(move.prepared and move.seat == you) or any(
        you in each.get("private", ()) for each in move.events
    )


def replay(game: Game, user: User, after: int) -> Json:
    """The moves after `after`, each with the table that it left."""
    you, names = _letter(game, user), game.vocabulary()

    def table(move: Move | None) -> Json | None:
        whole = move and game.opened_by_correspondence and move.table
        return table_with_texts(with_hits(whole), names) if whole else None

    moves = list(game.moves.filter(seq__gt=after, seq__lte=min(game.seq, after + MOST_REPLAYED)))
    seq = moves[-1].seq if moves else game.seq
    return {
        "start": table(game.moves.filter(seq=after).first()),
        "moves": [
            {"seq": move.seq, "events": _events(move, you, names), "table": table(move)} for move in moves
        ],
        "seq": seq,
        "more": seq < game.seq,
    }


def told(
    move: Move, game: Game, user: User, seat: Seat | None, names: dict[Seat, str], *, all_open: bool
) -> list[Json]:
    """A move's events as `seat` got them, or as all seats did together. The caller checks that `user` may
    see that. Whether a move was prepared stays its own player's secret for ever."""
    events = msgspec.convert(move.events, list[Event])
    seen = [unsealed(event) if all_open else event.seen_by(seat) for event in events]
    own = _letter(game, user)
    return _in_words(move, seen, own if all_open or own == seat else None, names)


def _letter(game: Game, user: User) -> Seat | None:
    own = game.seat_of(user)
    return own.letter if own else None


def _events(move: Move, you: Seat | None, names: dict[Seat, str]) -> list[Json]:
    return _in_words(move, move.seen_by(you), you, names)


def _in_words(move: Move, seen: list[Json], you: Seat | None, names: dict[Seat, str]) -> list[Json]:
    events = [event | {"text": _text(event, names), "seq": move.seq, "time": move.time} for event in seen]
    if move.prepared and move.seat == you:
        own = next((event for event in events if event.get("seat") == you), events[0])
        own |= {"prepared": move.prepared, "text": gettext(_PREPARED[move.prepared]) % own["text"]}
    return events


def _text(event: Json, names: dict[Seat, str]) -> str:
    key = f"{event['type']} {event['pace']}" if "pace" in event else event["type"]
    if key == "stood_in" and names.get(event["seat"]) == gettext("Former player"):
        return gettext("A computer player holds the seat of a former player.")
    if key in _SENTENCES:
        return gettext(_SENTENCES[key]) % {"seat": names.get(event["seat"])}
    return event_text(event, names)
