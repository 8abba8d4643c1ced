"""Geht eine: everybody draws cards blind from the next seat."""

from games.engine.mad.action import Action
from games.engine.mad.effect import Design, StepRule, effect_on_cards
from games.engine.mad.effects.from_hands import ask_cards, givers_first, hand_on
from games.engine.mad.effects.planning import step_round_the_table
from games.engine.mad.entries import Forecast, of_several
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import NOBODY, Ask, MadState, Share, Step
from games.engine.mad.targets import neighbour, ring
from games.engine.moves import Seat


def _shows(state: MadState, action: Action, share: Share) -> list[Seat]:
    seats = ring(state, action.left_out)
    return [neighbour(seats, share.picker, 1)] if share.picker in seats else []


def _ask(position: Position, step: Step) -> list[Ask]:
    """Ask Na gut's player to pick what it takes and what it loses. Nobody picks the rest."""
    seats = ring(position.state, step.seats)
    asks = []
    for taker in seats if len(seats) > 1 else ():
        source = neighbour(seats, taker, 1)
        picked = [share for share in step.shares if share.picker in (taker, source)]
        asks += givers_first([ask_cards(source, taker, share.amount, share.picker) for share in picked])
        if blind := step.amount - sum(share.amount for share in picked):
            asks.append(Ask("pick", NOBODY, source, taker, blind))
    return asks


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    seats = ring(sizes.state, step.seats)
    return sizes.move([(neighbour(seats, taker, 1), taker, step.amount) for taker in seats if len(seats) > 1])


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    seats = ring(sizes.state, step.seats) if any(most for _, most in moved) else []
    return [of_several(position, step, moved, seats)]


EFFECT = effect_on_cards(
    whys="leave",
    shows=_shows,
    everybody=True,
    refills=True,
    plan=step_round_the_table,
    steps={"steal": StepRule(ask=_ask, run=hand_on, measure=_measure, foretell=_foretell)},
    design=Design(most=5),
)
