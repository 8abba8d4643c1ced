"""What has happened in a game, as one player may know it."""

from typing import Annotated

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec import Struct

from accounts.models import User
from games.engine import Event, Json, Seat
from games.engine.shapes import doc
from games.formats.records.facts import unsealed
from games.models import Cause, Game, Move, Prepared
from games.services import places
from games.services.views import event_types
from games.services.views.loaded import LoadedGame
from games.services.views.overview import void_text
from games.text.events import event_text
from games.text.isolation import isolated
from games.text.sentences import Sentence, Sentences, mentions, tell
from games.text.summary import Reader
from games.text.words import Names
from madsite.runtime import priority

MOST_MOVES = 500
STAND_IN = "stand_in"

_SENTENCES: Sentences = {
    "stood_in": Sentence(
        _("A computer player holds the seat until %(seat)s returns."),
        seat=_("A computer player holds your seat until you return."),
    ),
    "returned": Sentence(_("%(seat)s is back."), seat=_("You are back.")),
    "took_over": Sentence(
        _("%(seat)s takes over from %(computer)s."), seat=_("You take over from %(computer)s.")
    ),
    "forfeited": Sentence(
        _("%(seat)s is missing, which in a cup counts as resigning."),
        seat=_("You were missing, which in a cup counts as resigning."),
    ),
    "paused": _("The game is paused."),
    "resumed": _("The pause is over."),
    "pace_changed live": _("Everybody has agreed: the game goes on live."),
    "pace_changed correspondence": _("The game goes on by correspondence."),
}
"""For the events that the site makes, and not the rules."""
_PREPARED: dict[str, str] = {
    Prepared.PLAN: _("%s (Your plan.)"),
    Prepared.FORCED: _("%s (A forced move, made for you.)"),
    STAND_IN: _("%s (The computer, in your place.)"),
    Prepared.ORDER: _("%s (Your standing order.)"),
    Prepared.AHEAD: _("%s (You handed this in ahead.)"),
}


class Stretch(Struct):
    seq: Annotated[int, doc("The last move included.")]
    more: Annotated[bool, doc("If true, ask again with this `seq` as `after`.")]


class EventList(Stretch):
    events: list[event_types.Event]


def events_after(game: Game, user: User, after: int) -> EventList:
    found = moves_after(LoadedGame(game), user, after)
    seq = max(found, default=game.seq)
    return EventList(seq, seq < game.seq, [event for move in found.values() for event in move])


def moves_after(loaded: LoadedGame, user: User, after: int, most: int = 0) -> dict[int, list[Json]]:
    """Return the events that `user` got by `seq`, for up to `most` moves, or else `MOST_MOVES`."""
    you = own_seat(loaded.game, user)
    words, found = loaded.words, {}
    for move in loaded.moves(after, most or MOST_MOVES):
        seat = sight(loaded.game, you, move.seq) if _is_personal(move, you) else None
        # All who look at `loaded` share the work of wording the events.
        if (key := (move.seq, seat)) not in words.events:
            words.events[key] = events_of(loaded.game, move, seat, words.vocabulary, own=seat)
        found[move.seq] = words.events[key]
    return found


def _is_personal(move: Move, you: Seat | None) -> bool:
    """Return whether the seat gets more of the move than an onlooker, or is spoken to."""
    if not you:
        return False
    return bool(move.seat == you and _made_by(move)) or any(
        you in each.get("private", ()) or mentions(each.get("public"), you) for each in move.events
    )


def _made_by(move: Move) -> str:
    """What made a person's move for them, if anything did."""
    return STAND_IN if move.cause == Cause.BOT else move.prepared


def own_seat(game: Game, user: User) -> Seat | None:
    own = game.seat_of(user)
    return own.letter if own else None


def sight(game: Game, seat: Seat | None, seq: int) -> Seat | None:
    """Return the seat, or None for a move from before its player came.

    A latecomer gets the hand, but not what the computer player had been shown or had given away.
    """
    return None if seat in game.computers_at(seq) else seat


def names_at(game: Game, names: Names, seq: int) -> Names:
    """Return the names with those who sat there at that move."""
    earlier = game.computers_at(seq)
    return {**names, **{seat: isolated(name) for seat, name in earlier.items()}} if earlier else names


def events_of(
    game: Game, move: Move, seat: Seat | None, names: Names, *, own: Seat | None, all_open: bool = False
) -> list[Json]:
    """Return a move's events with their texts, as `seat` got them or, with `all_open`, as all seats did.

    The caller checks that the reader may see that. `own` is the reader's seat. Unless the events are as
    another got them, they speak to that seat, and say if it prepared the move, which nobody else ever learns.
    """
    priority.give_way()
    names, own = names_at(game, names, move.seq), sight(game, own, move.seq)
    stored = msgspec.convert(move.events, list[Event])
    seen = [unsealed(event) if all_open else event.seen_by(seat) for event in stored]
    seen = [_as_placed(game, event) for event in seen]
    you = own if all_open or seat == own else None
    events = [
        event | {"text": _text(event, names, you), "seq": move.seq, "time": move.time} for event in seen
    ]
    if (last := seen[-1])["type"] == "ended":
        if game.void and game.rated and last["winner"]:
            events[-1]["text"] = void_text(game)
        elif game.has_stand_in(last["winner"]):
            events[-1]["text"] = Reader(names, you).stand_in_wins(last["winner"], last["loser"])
    if last.get("ending") == "stopped" and game.is_of_a_cup:
        events[-1]["text"] = gettext(
            "An organiser or admin has ended the game. The cup's page has its result."
        )
    if move.seat == you and (made_by := _made_by(move)):
        first = next((event for event in events if event.get("seat") == own), events[0])
        first |= {"prepared": made_by, "text": gettext(_PREPARED[made_by]) % first["text"]}
    return events


def _as_placed(game: Game, event: Json) -> Json:
    """Return the event with the places that count, where those put a stand-in behind the people."""
    if event["type"] == "ended":
        return event | (game.result or {})
    if (
        event["type"] != "went_out"
        or not places.puts_leavers_last(game)
        or game.snapshot["state"].get("match")
    ):
        return event
    out = game.snapshot["state"]["out"]
    order = game.result["places"] if game.result else places.gone_out(game, out)
    return event | {"place": order.index(event["seat"]) + 1 if event["seat"] in order else game.size}


def _text(event: Json, names: Names, you: Seat | None) -> str:
    key = f"{event['type']} {event['pace']}" if "pace" in event else event["type"]
    if key == "stood_in" and names.get(event["seat"]) == gettext("Former player"):
        return gettext("A computer player holds the seat of a former player.")
    if key in _SENTENCES:
        blanks = {"seat": names.get(event.get("seat", "")), "computer": event.get("computer")}
        return tell(_SENTENCES[key], event, names, you, blanks.get)
    return event_text(event, names, you)
