"""Asking seats for the choices that a step needs."""

from games.engine.mad.cards import in_order
from games.engine.mad.piles import at_random, without
from games.engine.mad.reading import beneath
from games.engine.mad.state import Ask, MadState
from games.engine.mad.uses import ANY_COLOUR, ANY_DAY
from games.engine.moves import CardId, Fields, Json, Move, Offer, OneOf, PickFrom, Refusal, Seat, match
from games.engine.shapes import THROWS

_CHOICES = {"colour": ANY_COLOUR, "throw": OneOf(list(THROWS)), "swap": OneOf(["yes", "no"])}
"""The kinds of question that aren't about cards. Each is also the key of its answer."""


def open_asks(state: MadState) -> list[Ask]:
    """The choices that can be answered now.

    Choices from one hand come one after the other. A look has a clock of its own, so it waits for
    every other seat's choice, and runs alone.
    """
    if not state.asks:
        return []
    first: dict[str, Ask] = {}
    for ask in state.asks:
        if ask.answer is None:
            if ask.looking:
                return [ask]
            first.setdefault(ask.source or ask.seat, ask)
    asks = list(first.values())
    looker = next((ask.seat for ask in asks if ask.hidden), None)
    others = [ask for ask in asks if ask.seat != looker and not ask.hidden]
    return [ask for ask in asks if not ask.hidden] if others else [ask for ask in asks if ask.seat == looker]


def pool(state: MadState, ask: Ask) -> list[CardId]:
    """The cards that a choice is about, sorted."""
    step = state.steps[0]
    if ask.source in state.resigned:
        return []
    if ask.source == "stock":
        return in_order(state.stock)
    if ask.source == "pile":
        return in_order(laid.card for laid in beneath(state, step.serial))
    if ask.source == "mix":
        return in_order(card for seat in step.seats for card in state.hands[seat])
    answers = [each.answer for each in state.asks or () if each.source == ask.source and each.answer]
    given = [card for answer in answers for card in answer.get("cards", ())]
    return in_order(without(state.hands[ask.source], given))


def picked_cards(asks: list[Ask]) -> list[CardId]:
    return [card for ask in asks if ask.answer for card in ask.answer["cards"]]


def _fields(state: MadState, ask: Ask) -> Fields:
    if ask.kind in _CHOICES:
        return {ask.kind: _CHOICES[ask.kind]}
    cards = pool(state, ask)
    count = min(ask.count, len(cards))
    return {"cards": PickFrom(cards, count if ask.kind == "give" else 0, count)}


def _offers_for(state: MadState, ask: Ask, several: bool) -> list[Offer]:
    origin: Json = {"from": ask.source} if several else {}
    if ask.hidden and not ask.looking:
        return [Offer({"type": "look", **origin})]
    choices = [_fields(state, ask)]
    if ask.kind == "colour" and state.wishes_day:
        choices.append({"colour": ANY_COLOUR, "weekday": ANY_DAY})
    return [Offer({"type": "choose", **origin}, fields) for fields in choices]


def _asks_with_offers(state: MadState, seat: Seat) -> list[tuple[Ask, Offer]]:
    own = [ask for ask in open_asks(state) if ask.seat == seat]
    return [(ask, offer) for ask in own for offer in _offers_for(state, ask, len(own) > 1)]


def offers(state: MadState, seat: Seat) -> list[Offer]:
    return [offer for _, offer in _asks_with_offers(state, seat)]


def answer(state: MadState, seat: Seat, move: Move) -> None:
    """Take a seat's `look` or `choose`, or raise `Refusal`."""
    found = _asks_with_offers(state, seat)
    if not found:
        raise Refusal("not_asked")
    pairs = [(ask, offer) for ask, offer in found if offer.move["type"] == move["type"]]
    if not pairs and move["type"] == "choose":
        raise Refusal("look_first")
    if len(pairs) == 1 and move.get("from", pairs[0][0].source) == pairs[0][0].source != "":
        # With one hand to choose from, `from` may be given or left out.
        move = {key: value for key, value in move.items() if key != "from"} | pairs[0][1].move
    if move["type"] == "choose" and pairs[0][0].kind == "pick":
        move = {"cards": [], **move}
    ask = pairs[match([offer for _, offer in pairs], move)][0]
    if move["type"] == "look":
        ask.looking = True
        state.moment += 1
        owners = state.steps[0].seats if ask.source == "mix" else [ask.source]
        hands = [owner for owner in owners if owner != seat and state.is_in(owner)]
        state.emit("looked", seat=seat, source=ask.source, hands=hands)
    else:
        _settle(state, ask, {key: value for key, value in move.items() if key not in ("type", "from")})


def answer_blindly(state: MadState, seat: Seat) -> None:
    """Answer for a seat whose time has run out. It picks nothing and looks at nothing."""
    for ask in [ask for ask in open_asks(state) if ask.seat == seat]:
        dice = state.chance()
        given = {"cards": []} if ask.kind == "pick" else Offer({}, _fields(state, ask)).sample(dice)
        _settle(state, ask, given)


def _settle(state: MadState, ask: Ask, given: Json) -> None:
    before = open_asks(state)
    _fill(state, ask, given)
    state.emit("chose", seat=ask.seat)
    fill_forced(state)
    _note_new_question(state, before)


def drop(state: MadState, seat: Seat) -> None:
    """Go on without a seat that has left in the middle of a question, and its cards with it."""
    before = open_asks(state)
    if state.steps[0].effect == "mix" and seat in state.steps[0].seats:
        state.asks = None
        return
    fill_forced(state)
    _note_new_question(state, before)


def _note_new_question(state: MadState, before: list[Ask]) -> None:
    if any(all(each is not old for old in before) for each in open_asks(state)):
        state.moment += 1


def _fill(state: MadState, ask: Ask, given: Json) -> None:
    """Record an answer. What a pick from a hand leaves open is drawn blind."""
    if "cards" in given and ask.source in state.hands:
        rest = without(pool(state, ask), given["cards"])
        given = {"cards": given["cards"] + at_random(state, rest, ask.count - len(given["cards"]))}
    ask.answer, ask.looking = given, False


def _is_moot(state: MadState, ask: Ask) -> bool:
    """Whether it takes the whole hand, which needs no choosing. Na gut still gets its look."""
    return len(pool(state, ask)) <= (0 if ask.hidden else ask.count)


def fill_forced(state: MadState) -> None:
    """Settle what concerns a seat that has left, and what numbers of cards alone show to be no choice."""
    waiting: set[str] = set()
    for ask in state.asks or ():
        if ask.answer is not None:
            continue
        from_hand = ask.source in state.hands
        of_cards = ask.kind in ("give", "pick")
        if not state.is_in(ask.seat) and ask.source not in waiting:
            _fill(state, ask, {"cards": []} if of_cards else {})
        elif (ask.to and not state.is_in(ask.to)) or (from_hand and not state.is_in(ask.source)):
            ask.answer = {"cards": []} if of_cards else {}
        elif of_cards and from_hand and ask.source not in waiting and _is_moot(state, ask):
            _fill(state, ask, {"cards": []})
        elif from_hand:
            waiting.add(ask.source)
