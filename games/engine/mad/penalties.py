"""Steps that move cards between a hand and the stock or the pile."""

from msgspec.structs import replace

from games.engine.mad.cards import in_order, is_special, points
from games.engine.mad.chain import beneath
from games.engine.mad.piles import bury, draw, from_stock, refill, remove_all
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Ask, Duty, Laid, MadState, Spoiled, Step
from games.engine.moves import CardId, Seat


def _picked(asks: list[Ask]) -> list[CardId]:
    return [card for ask in asks if ask.answer for card in ask.answer["cards"]]


def _ask_stock(state: MadState, step: Step, count: int) -> list[Ask]:
    (share,) = step.shares
    if not (share.picker and count and state.is_in(share.victim)):
        return []
    if count > len(state.stock):
        refill(state)
    count = min(count, len(state.stock))
    return [Ask("pick", share.picker, "stock", share.victim, count, hidden=True)] if count else []


def ask_draw(position: Position, step: Step) -> list[Ask]:
    return _ask_stock(position.state, step, step.shares[0].amount)


def run_draw(position: Position, step: Step, asks: list[Ask]) -> None:
    state, (share,) = position.state, step.shares
    picked = _picked(asks) if state.is_in(share.victim) else []
    if asks:
        remove_all(state.stock, picked)
        state.stock = state.shuffle(state.stock, "stock")
    if state.is_in(share.victim):
        draw(state, share.victim, picked + from_stock(state, share.amount - len(picked)))


def _specials(position: Position, seat: Seat) -> list[CardId]:
    spoiled = () if position.options.spoiled_are_special else [each.face for each in position.state.spoiled]
    return in_order(card for card in position.state.hands[seat] if is_special(card, spoiled, position.cards))


def ask_purge(position: Position, step: Step) -> list[Ask]:
    """Tell how many specials Du Arsch takes, and ask for Na gut's pick before they go into the stock."""
    state, victim = position.state, step.shares[0].victim
    specials = _specials(position, victim)
    if state.is_in(victim):
        state.emit_cards("purged", specials, (victim,), seat=victim)
    return _ask_stock(state, step, len(specials))


def purge(position: Position, step: Step, asks: list[Ask]) -> None:
    state, (share,) = position.state, step.shares
    specials = _specials(position, share.victim)
    picked = _picked(asks) if specials else []
    if specials or asks:
        remove_all(state.hands[share.victim], specials)
        remove_all(state.stock, picked)
        state.stock = state.shuffle(state.stock + specials, "stock")
    if specials:
        draw(state, share.victim, picked + from_stock(state, len(specials) - len(picked)))
        if share.amount > 1:
            state.steps.insert(0, replace(step, shares=[replace(share, amount=share.amount - 1)]))


def shed(position: Position, step: Step, asks: list[Ask]) -> None:
    """Put the victim's highest cards under the pile: MADig on the Antijoker."""
    state, (share,) = position.state, step.shares
    hand = state.hands[share.victim]
    for card in sorted(in_order(hand), key=lambda card: -points([card]))[: share.amount]:
        hand.remove(card)
        bury(state, card)
        state.emit("buried", seat=share.victim, card=card)


def receiver(step: Step) -> Seat:
    """Who gets the cards that a step takes from the pile."""
    (share,) = step.shares
    return {"take": share.partner, "recall": share.victim}.get(step.effect, NOBODY)


def ask_pile(position: Position, step: Step) -> list[Ask]:
    (share,) = step.shares
    count = min(share.amount, len(beneath(position.state, step.serial)))
    asked = share.picker and count and not share.mirrored
    return [Ask("pick", share.picker, "pile", receiver(step), count, hidden=True)] if asked else []


def lift_from_pile(state: MadState, step: Step, asks: list[Ask]) -> list[Laid]:
    """Take the picked cards off the pile, then those straight beneath. Hmpf's share is the card itself."""
    (share,) = step.shares
    if share.mirrored:
        taken = [laid for laid in state.pile if laid.serial == step.serial]
    else:
        rest, taken = beneath(state, step.serial), []
        for card in _picked(asks):
            taken.append(rest.pop([laid.card for laid in rest].index(card)))
        taken += rest[: share.amount - len(taken)]
    serials = {laid.serial for laid in taken}
    state.pile = [laid for laid in state.pile if laid.serial not in serials]
    return taken


def _positions(pile: list[Laid], taken: list[Laid]) -> dict[str, list[int]]:
    """Where each card lay when it left `pile`. A replay needs it, since a pile can hold several copies."""
    positions = []
    for laid in taken:
        positions.append(pile.index(laid))
        pile.remove(laid)
    return {"positions": positions}


def take(position: Position, step: Step, asks: list[Ask]) -> None:
    state, seat = position.state, receiver(step)
    if not state.is_in(seat):
        return
    pile = list(state.pile)
    taken = lift_from_pile(state, step, asks)
    cards = [laid.card for laid in taken]
    state.hands[seat] += cards
    if cards:
        event = state.emit("took", seat=seat, cards=cards, back=step.effect == "recall")
        event.sealed = _positions(pile, taken)
    if step.effect == "recall" and seat not in step.seats:
        _owe_replacement(position, seat, step.shares[0].colour or "green", cards)


def _owe_replacement(position: Position, seat: Seat, colour: str, cards: list[CardId]) -> None:
    duties = position.state.duties
    own = [duty for duty in duties if duty.seat == seat]
    due = len(cards) if position.options.bssss_replacements == "each" else int(not own)
    returned = (own[0].returned if own else []) + cards
    added = [Duty(seat, colour, []) for _ in range(min(due, position.options.max_repeats))]
    for duty in own + added:
        duty.returned = list(returned)
    duties += added


def spoil(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    pile = list(state.pile)
    for laid in lift_from_pile(state, step, asks):
        state.spoiled.append(Spoiled(laid.face, laid.card))
        state.emit("spoiled", card=laid.face, lying=laid.card).sealed = _positions(pile, [laid])
