"""Steps that move cards from hand to hand."""

from itertools import permutations

from games.engine.mad.action import only_looks
from games.engine.mad.cards import in_order
from games.engine.mad.piles import remove_all
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Ask, MadState, Share, Step
from games.engine.mad.targets import neighbour, ring, swap_source, swappers
from games.engine.moves import Seat


def _ask_cards(source: Seat, to: Seat, count: int, picker: Seat) -> Ask:
    if picker:
        return Ask("pick", picker, source, to, count, hidden=picker != source)
    return Ask("give", source, source, to, count)


def _givers_first(asks: list[Ask]) -> list[Ask]:
    return sorted(asks, key=lambda ask: ask.hidden)


def ask_give(position: Position, step: Step) -> list[Ask]:
    shares = [share for share in step.shares if share.partner != share.victim]
    return _givers_first([_ask_cards(each.partner, each.victim, each.amount, each.picker) for each in shares])


def ask_collect(position: Position, step: Step) -> list[Ask]:
    (share,) = step.shares
    givers = position.state.others(share.victim)
    return [_ask_cards(giver, share.victim, share.amount, share.picker) for giver in givers]


def ask_steal(position: Position, step: Step) -> list[Ask]:
    """Ask Na gut's player to pick what it takes and what it loses. Nobody picks the rest."""
    seats = ring(position.state, step.seats)
    asks = []
    for taker in seats if len(seats) > 1 else ():
        source = neighbour(seats, taker, 1)
        picked = [share for share in step.shares if share.picker in (taker, source)]
        asks += _givers_first([_ask_cards(source, taker, share.amount, share.picker) for share in picked])
        if blind := step.amount - sum(share.amount for share in picked):
            asks.append(Ask("pick", NOBODY, source, taker, blind))
    return asks


def hand_on(position: Position, step: Step, asks: list[Ask]) -> None:
    """Move the chosen cards. All were chosen from the hands as they were, so none travels twice."""
    state = position.state
    for ask in asks:
        source, to, cards = ask.source, ask.to, ask.answer["cards"] if ask.answer else []
        if cards and state.is_in(source) and state.is_in(to):
            remove_all(state.hands[source], cards)
            state.hands[to] += cards
            state.emit_cards("gave", in_order(cards), (source, to), seat=to, **{"from": source})


def show(state: MadState, seat: Seat, owner: Seat) -> None:
    if seat != owner and state.is_in(seat) and state.is_in(owner):
        state.emit_cards("shown", in_order(state.hands[owner]), (seat,), seat=seat, **{"from": owner})


def run_show(position: Position, step: Step, asks: list[Ask]) -> None:
    show(position.state, step.seat, step.value)


def _pass_hands(state: MadState, receivers: dict[Seat, Seat]) -> None:
    hands = dict(state.hands)
    for source, to in receivers.items():
        if source != to:
            state.hands[to] = hands[source]
            state.emit_cards("handed", in_order(hands[source]), (source, to), seat=to, **{"from": source})


def _swap_shares(state: MadState, step: Step) -> list[Share]:
    return [share for share in step.shares if state.is_in(share.victim) and state.is_in(share.partner)]


def ask_swap(position: Position, step: Step) -> list[Ask]:
    shares = _swap_shares(position.state, step)
    seats = swappers(position.state, shares)
    if len(seats) < 2 or only_looks(shares):
        return []
    return [
        Ask("swap", share.picker, source, share.victim, hidden=source != share.picker)
        for share in shares
        if share.picker and (source := swap_source(seats, share))
    ]


def _declined(asks: list[Ask]) -> list[Ask]:
    return [ask for ask in asks if ask.answer and ask.answer["swap"] == "no"]


def swap(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    shares = _swap_shares(state, step)
    if only_looks(shares):
        pairs = [pair for each in shares for pair in permutations((each.partner, each.victim))]
        for seat, owner in dict.fromkeys(pairs):
            show(state, seat, owner)
        return
    declined = [(ask.seat, ask.to) for ask in _declined(asks)]
    for seat, _ in declined:
        state.emit("declined", seat=seat)
    seats = swappers(state, [share for share in shares if (share.picker, share.victim) not in declined])
    _pass_hands(state, {seat: neighbour(seats, seat, 1) for seat in seats})


def ask_rotate(position: Position, step: Step) -> list[Ask]:
    seats = ring(position.state, step.seats)
    pickers = dict.fromkeys(share.picker for share in step.shares if share.picker in seats)
    moves = bool(seats) and step.amount % len(seats)
    return [Ask("swap", seat, neighbour(seats, seat, -step.amount), hidden=True) for seat in pickers if moves]


def rotate(position: Position, step: Step, asks: list[Ask]) -> None:
    """Pass the hands round. A seat that declines keeps its own, and passes on the one it would have got."""
    state = position.state
    seats, keeping = ring(state, step.seats), [ask.seat for ask in _declined(asks)]
    for seat in keeping:
        state.emit("declined", seat=seat)
    receivers = {}
    for seat in seats:
        if seat not in keeping:
            receivers[seat] = neighbour(seats, seat, step.amount)
            while receivers[seat] in keeping:
                receivers[seat] = neighbour(seats, receivers[seat], step.amount)
    _pass_hands(state, receivers)
