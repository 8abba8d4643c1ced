"""Mischt mal: hands are shuffled together, with rock, paper, scissors for the cards left over."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.cards import in_order
from games.engine.mad.effect import Design, StepRule, attack
from games.engine.mad.entries import Forecast, of_several
from games.engine.mad.limits import MOST_EVENTS
from games.engine.mad.piles import without
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, MadState, Share, Step
from games.engine.moves import Seat
from games.engine.shapes import THROWS


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    rounds = min(max(share.amount for share in shares), position.options.max_repeats)
    return [replace(step, shares=shares, amount=rounds, seats=action.victims())]


def _present(state: MadState, step: Step) -> list[Seat]:
    return [seat for seat in step.seats if state.is_in(seat)]


def _ask_mix(position: Position, step: Step) -> list[Ask]:
    """Ask for Na gut's pick, in the last round only, since the next one would undo its choice."""
    seats = _present(position.state, step)
    share = next((share for share in step.shares if share.picker and share.victim in seats), None)
    total = sum(len(position.state.hands[seat]) for seat in seats)
    if share is None or step.amount > 1 or len(seats) < 2 or not total:
        return []
    to = share.picker if share.picker in seats else share.victim
    return [Ask("pick", share.picker, "mix", to, -(-total // len(seats)), hidden=True)]


def _mix(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    seats = _present(state, step)
    if len(seats) < 2:
        return
    cards = [card for seat in seats for card in state.hands[seat]]
    picked = {ask.to: ask.answer["cards"] for ask in asks if ask.answer and ask.to in seats}
    each = len(cards) // len(seats)
    state.emit("mixed", seats=seats, count=len(cards))
    rest = state.shuffle(without(cards, [card for pick in picked.values() for card in pick]), "hands")
    for seat in seats:
        state.calls.pop(seat, None)
        hand = list(picked.get(seat, ()))
        state.hands[seat] = hand + [rest.pop() for _ in range(min(each - len(hand), len(rest)))]
        state.emit_cards("dealt", in_order(state.hands[seat]), (seat,), seat=seat)
    state.odd = rest
    if step.amount > 1:
        rounds = step.amount - 1 if len(state.events) < MOST_EVENTS else 1  # The last has Na gut's pick.
        state.steps.insert(0, replace(step, amount=rounds))
    if rest:
        state.emit("left_over", count=len(rest), card=rest[0] if len(rest) == 1 else None)
        state.steps.insert(0, Step("throw", seats=[seat for seat in seats if len(state.hands[seat]) <= each]))


def _measure_mix(sizes: Sizes, step: Step) -> list[Count]:
    seats = step.seats
    least, most = (sum(sizes.hands[seat][end] for seat in seats) for end in (0, 1))
    sizes.hands |= dict.fromkeys(seats, (least // len(seats), -(-most // len(seats))))
    return []


def _foretell_mix(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    return [of_several(position, step, moved, step.seats)] if len(step.seats) > 1 else []


def _ask_throw(position: Position, step: Step) -> list[Ask]:
    seats = _present(position.state, step)
    undecided = len(seats) > len(position.state.odd) and step.amount < position.options.max_repeats
    return [Ask("throw", seat) for seat in seats if undecided]


def _throw(position: Position, step: Step, asks: list[Ask]) -> None:
    """Give the odd cards to the losers of a throw. After `max_repeats` throws the lot decides."""
    state = position.state
    seats = _present(state, step)
    if not asks:
        _award(state, state.chance().shuffled(seats)[: len(state.odd)])
        state.gone += state.odd
        state.odd = []
        return
    throws = {ask.seat: ask.answer["throw"] for ask in asks if ask.answer and ask.seat in seats}
    state.emit("threw", throws=throws)
    shapes = set(throws.values())
    beaten = [shape for shape in shapes if THROWS[(THROWS.index(shape) + 1) % 3] in shapes]
    if len(beaten) == 1:
        losers = [seat for seat in throws if throws[seat] == beaten[0]]
        if len(losers) <= len(state.odd):
            _award(state, losers)
            seats = [seat for seat in seats if seat not in losers]
        else:
            seats = losers
    if state.odd:
        state.steps.insert(0, Step("throw", seats=seats, amount=step.amount + 1, thrown=dict(throws)))


def _award(state: MadState, losers: list[Seat]) -> None:
    for seat in losers:
        card = state.odd.pop()
        state.hands[seat].append(card)
        state.emit("got_odd_card", seat=seat, card=card)


def _measure_throw(sizes: Sizes, step: Step) -> list[Count]:
    for seat in step.seats:
        sizes.gain(seat, (0, 1))
    return []


EFFECT = attack(
    verteidiger="cancel",
    potz_blitz="another",
    shows=lambda state, action, share: action.victims(),
    self_aim=True,
    refills=True,
    plan=_plan,
    steps={
        "mix": StepRule(ask=_ask_mix, run=_mix, measure=_measure_mix, foretell=_foretell_mix),
        "throw": StepRule(ask=_ask_throw, run=_throw, measure=_measure_throw),
    },
    design=Design(row={"aim": "pair"}),
)
