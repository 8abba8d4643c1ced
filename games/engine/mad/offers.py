"""Every legal move of a seat."""

from games.engine.mad import calls, questions, turns
from games.engine.mad.candidates import Candidates, to_blitz, to_defend, to_play
from games.engine.mad.legality import closed_to, is_on_turn, judge
from games.engine.mad.position import Position
from games.engine.mad.targets import awaited
from games.engine.moves import Offer, Seat, bare


def offers_for(position: Position, seat: Seat) -> list[Offer]:
    state, hand = position.state, position.state.hands[seat]
    offers = []
    if state.steps:
        offers = questions.offers(state, seat)
    elif (state.window or state.late) and (candidates := to_blitz(position, hand)):
        offers = _laying(position, seat, "blitz", candidates)
    if state.window:
        if candidates := to_defend(position, hand):
            offers += _laying(position, seat, "defend", candidates)
        if seat in awaited(position):
            offers.append(bare("pass"))
    elif is_on_turn(state, seat):
        offers = _laying(position, seat, "play", to_play(position, hand)) + offers
        if not turns.why_not_draw(position, seat):
            offers.append(bare("draw"))
        if not turns.why_not_pass(position, seat):
            offers.append(bare("pass"))
    return offers + calls.offers(position, seat) if state.calls else offers


def _laying(position: Position, seat: Seat, verb: str, candidates: Candidates) -> list[Offer]:
    offers = []
    if candidates and not closed_to(position, seat, verb):
        lapsed = verb == "play" and turns.has_lapsed(position, seat)
        for card, face in candidates:
            uses = judge(position, seat, verb, card, face, lapsed=lapsed)
            for use in () if isinstance(uses, str) else uses:
                offers.append(use.offer(verb, card, face))
    return calls.with_and_without(offers) if offers and calls.is_due(position, seat) else offers
