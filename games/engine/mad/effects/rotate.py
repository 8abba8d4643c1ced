"""X-Trem Tausching: all hands move on."""

from games.engine.mad.action import Action
from games.engine.mad.effect import Design, StepRule, effect_on_cards
from games.engine.mad.effects.from_hands import declined, pass_hands
from games.engine.mad.effects.planning import step_round_the_table
from games.engine.mad.entries import Forecast, of_several
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, MadState, Share, Step
from games.engine.mad.targets import neighbour, ring
from games.engine.moves import Seat


def _shows(state: MadState, action: Action, share: Share) -> list[Seat]:
    seats = ring(state, action.left_out)
    return [neighbour(seats, share.picker, -action.total())] if share.picker in seats else []


def _moving(state: MadState, step: Step) -> list[Seat]:
    """The seats whose hands move: none if each would come back to its owner."""
    seats = ring(state, step.seats)
    return seats if seats and step.amount % len(seats) else []


def _ask(position: Position, step: Step) -> list[Ask]:
    seats = _moving(position.state, step)
    pickers = dict.fromkeys(share.picker for share in step.shares if share.picker in seats)
    return [Ask("swap", seat, neighbour(seats, seat, -step.amount), hidden=True) for seat in pickers]


def _rotate(position: Position, step: Step, asks: list[Ask]) -> None:
    """Pass the hands round. A seat that declines keeps its own, and passes on the one it would have got."""
    state = position.state
    seats, keeping = ring(state, step.seats), [ask.seat for ask in declined(asks)]
    for seat in keeping:
        state.emit("declined", seat=seat)
    receivers = {}
    for seat in seats:
        if seat not in keeping:
            receivers[seat] = neighbour(seats, seat, step.amount)
            while receivers[seat] in keeping:
                receivers[seat] = neighbour(seats, receivers[seat], step.amount)
    pass_hands(state, receivers)


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    sizes.pass_round(ring(sizes.state, step.seats), step.amount, step.shares)
    return []


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    return [of_several(position, step, moved, _moving(sizes.state, step))]


EFFECT = effect_on_cards(
    whys="leave",
    shows=_shows,
    everybody=True,
    refills=True,
    plan=step_round_the_table,
    steps={"rotate": StepRule(ask=_ask, run=_rotate, measure=_measure, foretell=_foretell)},
    design=Design(most=9),
)
