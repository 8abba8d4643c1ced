"""What a seat may do once the face-up cards lie, and why it may not do the rest."""

from games.engine.moves import NO_FIELDS, CardId, Move, Offer, OneOf, Refusal, Seat, bare, holds, match
from games.engine.shithead.cards import BURNING_ROW, Rules, fits, in_order, row, to_beat
from games.engine.shithead.state import ShitheadState


def offers(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    """The lowest play comes first."""
    found = _on_turn(state, rules, seat) if seat == state.turn and not state.window else []
    if rules.options.complete_four:
        found += [
            Offer({"type": "blitz", "cards": cards}, NO_FIELDS)
            for cards in _layable(state, rules, seat)
            if _completes_four(state, rules, cards)
        ]
    return found


def check(state: ShitheadState, rules: Rules, seat: Seat, move: Move) -> None:
    """Raise the refusal that says best why `move` fills no offer."""
    verb, cards = move["type"], move.get("cards")
    blitzing = verb == "blitz" and rules.options.complete_four
    if not blitzing and state.window:
        raise Refusal("not_awaited" if verb == "pass" else "window_open")
    if not blitzing and seat != state.turn:
        raise Refusal("not_your_turn")
    alike = [offer for offer in offers(state, rules, seat) if offer.move["type"] == verb]
    if cards and (blitzing or verb == "play"):
        _check_cards(state, rules, seat, cards, blitzing=blitzing)
    elif not alike and state.pile and verb in ("pickup", "gamble"):
        raise Refusal("no_stock" if verb == "gamble" and not state.stock else "must_play")
    match(alike, move)


def obstacle(state: ShitheadState, rules: Rules, seat: Seat, card: CardId) -> Refusal:
    """For a card that the seat holds, and that no offer names."""
    if card not in state.source(seat):
        return Refusal("hand_first")
    if seat != state.turn:
        return Refusal("not_four" if rules.options.complete_four else "not_your_turn")
    if state.window:
        return Refusal("window_open")
    beneath = to_beat(state.pile, rules)
    if beneath is None or fits(card, beneath, rules):
        return Refusal("special_last", card=card)
    return Refusal("too_high" if rules.ranks[beneath].lower else "too_low", top=beneath)


def bars_finish(state: ShitheadState, rules: Rules, card: CardId, kept: int) -> bool:
    """Whether `card` may not be laid by a seat that keeps only so many others."""
    return rules.options.no_special_finish and not kept and not state.stock and rules.ranks[card].special


def _layable(state: ShitheadState, rules: Rules, seat: Seat) -> list[list[CardId]]:
    source, beneath, held = state.source(seat), to_beat(state.pile, rules), len(state.cards_of(seat))
    return [
        [card] * copies
        for card in in_order(set(source), rules)
        if fits(card, beneath, rules)
        for copies in range(1, source.count(card) + 1)
        if not bars_finish(state, rules, card, held - copies)
    ]


def _completes_four(state: ShitheadState, rules: Rules, cards: list[CardId]) -> bool:
    lying = row(state.pile, cards[0], rules)
    return lying > 0 and lying + len(cards) >= BURNING_ROW


def _on_turn(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    found = [Offer({"type": "play", "cards": cards}, NO_FIELDS) for cards in _layable(state, rules, seat)]
    if not state.source(seat):
        found.append(Offer({"type": "flip"}, {"slot": OneOf(state.slots(seat))}))
    if not found or rules.options.free_pickup:
        if state.pile:
            found += _pickups(state, rules, seat)
        if state.stock:
            found.append(bare("gamble"))
    # With no pile to take, a last card that may not be laid would else hold up the game.
    return found or [bare("pass")]


def _pickups(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    joining = state.up[seat] if rules.options.face_up_joins_pickup and not state.hands[seat] else []
    offered = [
        Offer({"type": "pickup", "cards": [card]}, NO_FIELDS) for card in in_order(set(joining), rules)
    ]
    return offered or [bare("pickup")]


def _check_cards(
    state: ShitheadState, rules: Rules, seat: Seat, cards: list[CardId], *, blitzing: bool
) -> None:
    if not holds(state.source(seat), cards):
        raise Refusal("hand_first" if holds(state.hands[seat] + state.up[seat], cards) else "card_not_held")
    if len(set(cards)) > 1:
        raise Refusal("unequal_cards")
    if blitzing and not _completes_four(state, rules, cards):
        raise Refusal("not_four")
    if not fits(cards[0], to_beat(state.pile, rules), rules):
        raise Refusal("does_not_fit", card=cards[0])
    if bars_finish(state, rules, cards[0], len(state.cards_of(seat)) - len(cards)):
        raise Refusal("special_last", card=cards[0])
