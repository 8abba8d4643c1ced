"""A match: deal after deal, until somebody's score reaches the target. Points count against their holder.

Between two deals the cards stay as they lay, behind a window that waits for nobody.
"""

from collections.abc import Container, Mapping
from typing import TypeVar

from games.engine.mad.cards import ANTIJOKER, in_order, points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.mad.position import Position
from games.engine.mad.state import DealEnd, MadState, Match
from games.engine.moves import CardId, Seat
from games.engine.shapes import Ending
from games.engine.state import Result

MOST_DEALS = 30
"""A deal can score nothing, so the target alone wouldn't end every match."""

_OF_THE_MATCH = frozenset(
    (
        "secret",
        "counter",
        "seats",
        "dealer",
        "resigned",
        "moment",
        "turns",
        "rounds",
        "today",
        "events",
        "match",
    )
)
_LEFT_LYING = frozenset(
    (
        "hands",
        "stock",
        "pile",
        "serial",
        "spoiled",
        "odd",
        "gone",
        "out",
        "open",
        "colour",
        "direction",
        "wished_day",
    )
)
_Points = TypeVar("_Points", int, float)


def scoring(
    hands: Mapping[Seat, _Points], ender: CardId | None, safe: Container[Seat] = ()
) -> dict[Seat, _Points]:
    """Return what hands of these points score. After the Antijoker: what each lacks to the highest."""
    highest = max(hands.values(), default=0)
    return {
        seat: 0 if held == SAFE_POINTS or seat in safe else highest - held if ender == ANTIJOKER else held
        for seat, held in hands.items()
    }


def end_deal(position: Position, match: Match, result: Result) -> None:
    """Score the deal that `result` has just ended. Then end the match, or pause before the next deal."""
    state, options = position.state, position.options
    state.result = None
    if result.ending in ("abandoned", "stopped") or len(state.seats_staying()) < 2:
        _end_match(state, match, result.ending, result.places)
        return
    match.last = _deal_end(position, result)
    scored = match.last["scored"]
    match.scored.append(scored)
    match.scores = {seat: score + scored.get(seat, 0) for seat, score in match.scores.items()}
    match.places = result.places
    state.emit("deal_ended", deal=match.deal, scores=dict(match.scores), **match.last)
    highest = max(match.scores[seat] for seat in state.seats_staying())
    if highest >= (options.target_score or 0) or match.deal >= MOST_DEALS:
        _end_match(state, match, result.ending, result.places)
    elif state.rounds >= options.max_turns:
        _end_match(state, match, "max_turns", result.places)
    else:
        _clear(state, keep=_OF_THE_MATCH | _LEFT_LYING)
        state.window = match.between = True


def _deal_end(position: Position, result: Result) -> DealEnd:
    """Say what each seat scores: its hand as it was counted, or else the hand of the last one left."""
    state = position.state
    told = {event.type: event.public for event in state.events}
    if not (count := told.get("counted")):
        # A seat that is left alone by a resignation hasn't lost.
        left = [result.loser] if result.loser else []
        hands = {seat: in_order(state.hands[seat]) for seat in left}
        count = {"hands": hands, "points": {seat: points(hands[seat], position.cards) for seat in left}}
    safe = [
        each.public["seat"] for each in state.events if each.type == "broke_tie" and "safe" in each.public
    ]
    scored = scoring(count["points"], count.get("card"), safe)
    return {
        "ending": result.ending,
        "loser": result.loser,
        "seat": count.get("seat"),
        "card": count.get("card"),
        "hands": count["hands"],
        "points": count["points"],
        "safe": [seat for seat, held in count["points"].items() if held == SAFE_POINTS or seat in safe],
        "scored": {seat: scored.get(seat, 0) for seat in state.seats_staying()},
    }


def _end_match(state: MadState, match: Match, ending: Ending, last_places: list[Seat]) -> None:
    """Place the seats by their scores, and equal ones as in the last deal."""
    ranked = sorted(
        (seat for seat in last_places if seat not in state.resigned), key=match.scores.__getitem__
    )
    places = ranked + state.resigned[::-1]
    has_loser = state.resigned or ending not in ("abandoned", "stopped")
    state.window = match.between = False
    match.over = True
    state.result = Result(ending, places, places[-1] if has_loser else None, dict(match.scores))
    state.emit("ended", **state.result.as_json())


def clear_for_next_deal(state: MadState, match: Match) -> None:
    """Take all cards off the table. Whoever came last deals, which is the loser if there was one."""
    _clear(state, keep=_OF_THE_MATCH)
    state.dealer = next(seat for seat in reversed(match.places) if seat not in state.resigned)
    state.hands = {seat: [] for seat in state.seats}
    state.last_out_at = state.rounds
    state.moment += 1
    match.deal, match.between = match.deal + 1, False
    state.emit("deal_began", deal=match.deal, dealer=state.dealer)


def resign_while_waiting(state: MadState, seat: Seat) -> None:
    """Let a seat give up the match while it waits for the next deal."""
    cards, state.hands[seat] = state.hands[seat], []
    state.gone += cards
    state.out = [each for each in state.out if each != seat]
    state.open = [each for each in state.open if each != seat]
    state.resigned.append(seat)
    state.emit("resigned", seat=seat, count=len(cards)).sealed = {"cards": cards}
    if len(state.seats_staying()) < 2:
        state.finish("resigned", state.seats_in(), None)


def _clear(state: MadState, keep: Container[str]) -> None:
    """Reset all but the fields to `keep`, so that no effect can linger by being forgotten here."""
    fresh = MadState(secret=state.secret, seats=state.seats, dealer=state.dealer, turn=state.dealer)
    for name in state.__struct_fields__:
        if name not in keep:
            setattr(state, name, getattr(fresh, name))
