"""What a seat may do once the face-up cards lie, and why it may not do the rest."""

from games.engine.moves import CardId, Move, Offer, OneOf, Refusal, Seat, bare, holds, match
from games.engine.shithead.cards import BURNING_ROW, Rules, fits, in_order, row, to_beat
from games.engine.shithead.state import ShitheadState
from games.engine.shithead.together import is_run, laid_as, led_by

_VERBS = ("play", "blitz", "flip", "pickup", "gamble", "pass")


def offers(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    """Every legal move of the seat, the lowest play first."""
    found = []
    if seat == state.turn and not state.window:
        found = _laying(state, rules, seat, _fitting(state, rules), "play")
        if not found or rules.options.free_pickup:
            found += _besides_playing(state, rules, seat)
        if not found:
            # With no pile to take, a last card that may not be laid would else hold up the game.
            found.append(bare("pass"))
    if rules.options.complete_four:
        found += _blitzes(state, rules, seat)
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
        if len(move) == 2 and not blitzing and _is_plain_play(state, rules, seat, cards):
            return
        if refusal := _why_not_these(state, rules, seat, move):
            raise refusal
    alike = [offer for offer in offers(state, rules, seat) if offer.move["type"] == verb]
    if verb in ("play", "blitz"):
        alike = [offer for offer in alike if offer.move["cards"] == cards]
    if not alike and verb != "pass":
        raise Refusal(_why_not_instead(state, rules, seat, verb))
    match(alike, move)


def _why_not_instead(state: ShitheadState, rules: Rules, seat: Seat, verb: str) -> str:
    """Why the seat can't flip, pick up, gamble, or blitz wilds."""
    if verb == "blitz":
        return "not_four"
    if verb == "gamble" and not rules.options.gambling:
        return "no_gambling"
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
    could_blitz = rules.options.complete_four and _completes_four(state, rules, card, source.count(card))
    if seat != state.turn and not could_blitz:
        return Refusal("not_four" if rules.options.complete_four else "not_your_turn")
    if state.window and not could_blitz:
        return Refusal("window_open")
    beneath = to_beat(state.faces, rules)
    if beneath is None or fits(card, beneath, rules):
        return Refusal("special_last", card=card)
    if rules.ranks[beneath].pickup:
        return Refusal("forced_pickup", top=beneath)
    return Refusal("too_high" if rules.ranks[beneath].lower else "too_low", top=beneath)


def is_barred_finish(state: ShitheadState, rules: Rules, seat: Seat, card: CardId, laid: int) -> bool:
    """Whether the seat would go out on a special `card` by giving up `laid` of its cards, and may not."""
    if not rules.options.no_special_finish or state.stock:
        return False
    return len(state.cards_of(seat)) == laid and rules.ranks[card].special


def layings(source: list[CardId], fitting: frozenset[CardId], rules: Rules, verb: str) -> list[Offer]:
    """The offers to lay cards from `source`, where the ranks in `fitting` fit. The lowest comes first."""
    found, held = [], fitting.intersection(source)
    for card in in_order(held, rules) if len(held) > 1 else held:
        if not rules.mixes:
            for copies in range(1, source.count(card) + 1):
                found.append(Offer({"type": verb, "cards": [card] * copies}))
            continue
        fields = {}
        if card in rules.wilds:
            fields["as"] = OneOf([named for named in rules.nameable if named in fitting])
        for cards in led_by(card, source, fitting, rules):
            found.append(Offer({"type": verb, "cards": cards}, fields))
    return found


def lowest_name(offer: Offer) -> Move:
    """The key that an offer of wilds still needs, if it is one."""
    names = offer.fields.get("as")
    return {"as": names.one_of[0]} if isinstance(names, OneOf) else {}


def _laying(
    state: ShitheadState, rules: Rules, seat: Seat, fitting: frozenset[CardId], verb: str
) -> list[Offer]:
    found = layings(state.source(seat), fitting, rules, verb)
    if not rules.options.no_special_finish:
        return found
    return [
        offer
        for offer in found
        if not is_barred_finish(state, rules, seat, offer.move["cards"][-1], len(offer.move["cards"]))
    ]


def _blitzes(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    """The offers to complete a row: with its own rank, with wilds, or with both."""
    found = []
    for rank in in_order(_fitting(state, rules).intersection(state.faces) - rules.wilds, rules):
        if row(state.faces, rank, rules):
            wilds = rules.wilds if rank in rules.nameable else ()
            offered = _laying(state, rules, seat, frozenset({rank, *wilds}), "blitz")
            found += [
                each for each in offered if _completes_four(state, rules, rank, len(each.move["cards"]))
            ]
    return found


def _fitting(state: ShitheadState, rules: Rules) -> frozenset[CardId]:
    return rules.fitting[to_beat(state.faces, rules)]


def _completes_four(state: ShitheadState, rules: Rules, rank: CardId, copies: int) -> bool:
    lying = row(state.faces, rank, rules)
    return lying > 0 and lying + copies >= BURNING_ROW


def _besides_playing(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    found = []
    if not state.source(seat):
        found.append(Offer({"type": "flip"}, {"slot": OneOf(state.slots(seat))}))
        if not rules.options.free_pickup:
            return found
    if state.pile:
        found += _pickups(state, rules, seat)
    if state.stock and rules.options.gambling:
        found.append(bare("gamble"))
    return found


def _pickups(state: ShitheadState, rules: Rules, seat: Seat) -> list[Offer]:
    if not rules.options.face_up_joins_pickup or state.hands[seat] or not state.up[seat]:
        return [bare("pickup")]
    joining = in_order(set(state.up[seat]), rules)
    return [Offer({"type": "pickup", "cards": [card]}) for card in joining]


def _is_plain_play(state: ShitheadState, rules: Rules, seat: Seat, cards: list[CardId]) -> bool:
    """Whether these are equal cards that simply fit. Most moves are, and need no offers to be checked."""
    card = cards[0]
    return (
        len(cards) == cards.count(card) <= state.source(seat).count(card)
        and card in rules.fitting[to_beat(state.faces, rules)]
        and not (rules.options.no_special_finish or card in rules.wilds)
    )


def _why_not_these(state: ShitheadState, rules: Rules, seat: Seat, move: Move) -> Refusal | None:
    source, cards = state.source(seat), move["cards"]
    if not holds(source, cards):
        return Refusal("hand_first" if holds(state.hands[seat] + state.up[seat], cards) else "card_not_held")
    if len(cards) > 1 and cards not in led_by(cards[0], source, rules.fitting[None], rules):
        return Refusal(_why_not_together(cards, rules))
    named = move.get("as") if cards[0] in rules.wilds and move.get("as") in rules.nameable else None
    faces = laid_as(cards, named, rules)
    needs_four = move["type"] == "blitz" and faces[0] not in rules.wilds
    if needs_four and (is_run(cards, rules) or not _completes_four(state, rules, faces[0], len(cards))):
        return Refusal("not_four")
    fitting = _fitting(state, rules)
    for face in faces:
        if face not in fitting:
            return Refusal("does_not_fit", card=face)
    if is_barred_finish(state, rules, seat, cards[-1], len(cards)):
        return Refusal("special_last", card=cards[-1])
    return None


def _why_not_together(cards: list[CardId], rules: Rules) -> str:
    if len(set(cards) - rules.wilds) < 2:
        return "wild_set"
    return "not_a_run" if rules.options.runs else "unequal_cards"
