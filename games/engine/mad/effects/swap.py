"""Tauschen: its player and the victim swap hands, or after Hmpf or an even factor only see them."""

from itertools import permutations

from games.engine.mad.action import only_looks
from games.engine.mad.cards import in_order
from games.engine.mad.effect import ONE_SEAT, Design, StepRule, attack
from games.engine.mad.effects.from_hands import declined, pass_hands
from games.engine.mad.effects.planning import one_step
from games.engine.mad.entries import Forecast, hits, note, of_share, of_step
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, MadState, Share, Step
from games.engine.mad.targets import neighbour
from games.engine.moves import Seat


def _swappers(state: MadState, shares: list[Share]) -> list[Seat]:
    """The seats that take part in a swap, clockwise. Each hands its cards to the next."""
    named = {seat for share in shares for seat in (share.partner, share.victim)}
    return [seat for seat in state.seats_in() if seat in named]


def _source(seats: list[Seat], share: Share) -> Seat:
    """Whose hand Na gut shows. A seat that doesn't swap decides for the victim."""
    return neighbour(seats, share.picker if share.picker in seats else share.victim, -1)


def _swap_shares(state: MadState, step: Step) -> list[Share]:
    return [share for share in step.shares if state.is_in(share.victim) and state.is_in(share.partner)]


def _ask(position: Position, step: Step) -> list[Ask]:
    shares = _swap_shares(position.state, step)
    seats = _swappers(position.state, shares)
    if len(seats) < 2 or only_looks(shares):
        return []
    return [
        Ask("swap", share.picker, source, share.victim, hidden=source != share.picker)
        for share in shares
        if share.picker and (source := _source(seats, share))
    ]


def _swap(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    shares = _swap_shares(state, step)
    if only_looks(shares):
        pairs = [pair for each in shares for pair in permutations((each.partner, each.victim))]
        for seat, owner in dict.fromkeys(pairs):
            _show(state, seat, owner)
        return
    keeping = [(ask.seat, ask.to) for ask in declined(asks)]
    for seat, _ in keeping:
        state.emit("declined", seat=seat)
    seats = _swappers(state, [share for share in shares if (share.picker, share.victim) not in keeping])
    pass_hands(state, {seat: neighbour(seats, seat, 1) for seat in seats})


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    if not only_looks(step.shares):
        sizes.pass_round(_swappers(sizes.state, step.shares), 1, step.shares)
    return []


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    """The entries of a swap. Two seats swap or look. Among more, each hand gets an entry."""
    state = position.state
    shares = [share for share in step.shares if state.is_in(share.partner)]
    seats, looks = _swappers(state, shares), only_looks(shares)
    if looks or len(seats) < 3:
        pairs = [share for share in shares if share.partner != share.victim]
        entries = [of_share(position, step, share, [], with_partner=True) for share in pairs]
        return [{**entry, "effect": "look"} for entry in entries] if looks else entries
    pickers = {share.victim: share.picker for share in shares if share.picker}
    struck = hits(position, step, shares, seats)
    return [
        {
            **note("swap", seat, card=step.card),
            "hits": [seat] if seat in struck else [],
            "from": neighbour(seats, seat, -1),
            "amount": 1,
            "terms": [],
            "picker": pickers.get(seat),
            "colour": None,
            "one_way": True,
        }
        for seat in seats
    ]


def _show(state: MadState, seat: Seat, owner: Seat) -> None:
    if seat != owner and state.is_in(seat) and state.is_in(owner):
        state.emit_cards("shown", in_order(state.hands[owner]), (seat,), seat=seat, **{"from": owner})


def _foretell_show(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    return [{**of_step(step, amount=0, value=step.value), "hits": [step.value]}]


EFFECT = attack(
    verteidiger="cancel",
    potz_blitz="another",
    shows=lambda state, action, share: [_source(_swappers(state, action.live()), share)],
    self_aim=True,
    refills=True,
    plan=one_step,
    steps={
        "swap": StepRule(ask=_ask, run=_swap, measure=_measure, foretell=_foretell),
        "show": StepRule(
            run=lambda position, step, asks: _show(position.state, step.seat, step.value),
            foretell=_foretell_show,
        ),
    },
    design=Design(hits=ONE_SEAT),
)
