"""A quick sieve for offers: most cards of a hand are plainly no use, and needn't be judged.

It may let too much through, but never too little. `legality` alone says what is allowed.
"""

from games.engine.mad.cards import BA, in_order
from games.engine.mad.legality import faces
from games.engine.mad.position import Position
from games.engine.moves import CardId

Candidates = list[tuple[CardId, CardId]]
"""Cards, each with what it would be laid as, in the order of their offers."""


def to_play(position: Position, hand: list[CardId]) -> Candidates:
    state, rules = position.state, position.rules
    if state.drew and not state.statuses:
        hand = [state.drawn] if state.drawn and state.drawn in hand else []
    if state.chain or state.duties or state.colour is None:
        return _among(position, hand, rules.known)
    top = state.pile[-1]
    alike = rules.by_sign.get(top.number, ()), rules.by_sign.get(position.cards[top.face].kind, ())
    return _among(position, hand, rules.by_colour[state.colour].union(*alike))


def to_blitz(position: Position, hand: list[CardId]) -> Candidates:
    state, rules = position.state, position.rules
    chain, top = state.rewind.chain if state.rewind else state.chain, state.pile[-1]
    useful = rules.blitzes_and_answers if chain else rules.blitzes
    if state.free:
        useful = rules.known
    elif len(chain) > 1 and "times" in [link.role for link in chain]:
        useful |= rules.numbers
    elif top.number is not None:
        useful |= {f"{top.colour}-{top.number}"}
    return _among(position, hand, useful)


def to_defend(position: Position, hand: list[CardId]) -> Candidates:
    chain = position.state.chain
    if len(chain) == 1 and chain[0].role in ("number", "wish"):
        return []
    return _among(position, hand, position.rules.defences)


def _among(position: Position, hand: list[CardId], useful: set[CardId] | frozenset[CardId]) -> Candidates:
    cards = useful.intersection(hand)
    if BA not in hand:
        return [(card, card) for card in in_order(cards)] if cards else []
    as_ba = [face for face in faces(position, BA) if face in useful]
    return [(card, face) for card in in_order(cards | {BA}) for face in (as_ba if card == BA else [card])]
