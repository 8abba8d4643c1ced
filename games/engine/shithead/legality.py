"""What a seat may do once the face-up cards lie, and why it may not do the rest."""

from games.engine.moves import CardId, Move, Offer, OneOf, Refusal, Seat, bare, holds, match
from games.engine.shithead.cards import BURNING_ROW, Rules, fits, in_order, row, to_beat
from games.engine.shithead.state import ShitheadState

_VERBS = ("play", "blitz", "flip", "pickup", "gamble", "pass")


def offers(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    """Every legal move of the seat, the lowest play first."""
    found = []
    if seat == state.turn and not state.window:
        found = _laying(state, rules, seat, "play")
        if not found or rules.options.free_pickup:
            found += _besides_playing(state, rules, seat)
        if not found:
            # With no pile to take, a last card that may not be laid would else hold up the game.
            found.append(bare("pass"))
    if rules.options.complete_four:
        blitzes = _laying(state, rules, seat, "blitz")
        found += [offer for offer in blitzes if _completes_four(state, rules, offer.move["cards"])]
    return found


def check(state: ShitheadState, rules: Rules, seat: Seat, move: Move) -> None:
    """Raise the refusal that says best why `move` fills no offer."""
    verb, cards = move["type"], move.get("cards")
    if verb not in _VERBS:
        raise Refusal("not_asked") if verb == "choose" else Refusal("not_now", verb=verb)
    blitzing = verb == "blitz"
    if blitzing and not rules.options.complete_four:
        raise Refusal("no_blitzing")
    if not blitzing and state.window:
        raise Refusal("not_awaited" if verb == "pass" else "window_open")
    if not blitzing and seat != state.turn:
        raise Refusal("not_your_turn")
    if verb in ("play", "blitz"):
        if not cards:
            raise Refusal("missing_key" if cards is None else "bad_value", key="cards")
        if refusal := _why_not_these(state, rules, seat, cards, blitzing=blitzing):
            raise refusal
        if len(move) == 2:  # It has no key but `type` and `cards`.
            return
    alike = [offer for offer in offers(state, rules, seat) if offer.move["type"] == verb]
    if not alike and verb != "pass":
        raise Refusal(_why_not_instead(state, seat, verb))
    match(alike, move)


def _why_not_instead(state: ShitheadState, seat: Seat, verb: str) -> str:
    """Why the seat on turn can't flip, pick up or gamble."""
    if verb == "flip":
        return "hand_first"
    if verb == "pickup" and not state.pile:
        return "no_pile"
    if verb == "gamble" and not state.stock:
        return "no_stock"
    return "must_play" if state.source(seat) else "flip_first"


def obstacle(state: ShitheadState, rules: Rules, seat: Seat, card: CardId) -> Refusal:
    """Why the seat can't lay a card that it holds, and that no offer names."""
    source = state.source(seat)
    if card not in source:
        return Refusal("hand_first")
    could_blitz = rules.options.complete_four and _completes_four(state, rules, [card] * source.count(card))
    if seat != state.turn and not could_blitz:
        return Refusal("not_four" if rules.options.complete_four else "not_your_turn")
    if state.window and not could_blitz:
        return Refusal("window_open")
    beneath = to_beat(state.pile, rules)
    if beneath is None or fits(card, beneath, rules):
        return Refusal("special_last", card=card)
    return Refusal("too_high" if rules.ranks[beneath].lower else "too_low", top=beneath)


def is_special_finish(state: ShitheadState, rules: Rules, seat: Seat, card: CardId, laid: int) -> bool:
    """Whether the seat would go out on a special `card`, by giving up `laid` of its cards."""
    return not state.stock and len(state.cards_of(seat)) == laid and rules.ranks[card].special


def _laying(state: ShitheadState, rules: Rules, seat: Seat, verb: str) -> list[Offer]:
    """The offers to lay any number of copies of any card that fits."""
    source, found = state.source(seat), []
    fitting = rules.fitting[to_beat(state.pile, rules)].intersection(source)
    for card in in_order(fitting, rules) if len(fitting) > 1 else fitting:
        most = source.count(card)
        if rules.options.no_special_finish and is_special_finish(state, rules, seat, card, most):
            most -= 1
        for copies in range(1, most + 1):
            found.append(Offer({"type": verb, "cards": [card] * copies}))
    return found


def _completes_four(state: ShitheadState, rules: Rules, cards: list[CardId]) -> bool:
    lying = row(state.pile, cards[0], rules)
    return lying > 0 and lying + len(cards) >= BURNING_ROW


def _besides_playing(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    found = []
    if not state.source(seat):
        found.append(Offer({"type": "flip"}, {"slot": OneOf(state.slots(seat))}))
        if not rules.options.free_pickup:
            return found
    if state.pile:
        found += _pickups(state, rules, seat)
    if state.stock:
        found.append(bare("gamble"))
    return found


def _pickups(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    if not rules.options.face_up_joins_pickup or state.hands[seat] or not state.up[seat]:
        return [bare("pickup")]
    joining = in_order(set(state.up[seat]), rules)
    return [Offer({"type": "pickup", "cards": [card]}) for card in joining]


def _why_not_these(
    state: ShitheadState, rules: Rules, seat: Seat, cards: list[CardId], *, blitzing: bool
) -> Refusal | None:
    source, card = state.source(seat), cards[0]
    if not len(cards) == cards.count(card) <= source.count(card):
        if holds(source, cards):
            return Refusal("unequal_cards")
        return Refusal("hand_first" if holds(state.hands[seat] + state.up[seat], cards) else "card_not_held")
    if blitzing and not _completes_four(state, rules, cards):
        return Refusal("not_four")
    if card not in rules.fitting[to_beat(state.pile, rules)]:
        return Refusal("does_not_fit", card=card)
    if rules.options.no_special_finish and is_special_finish(state, rules, seat, card, len(cards)):
        return Refusal("special_last", card=card)
    return None
