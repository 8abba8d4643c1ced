"""Och: everybody gives cards to the victim."""

from games.engine.mad.effect import ONE_SEAT, Design, StepRule, attack
from games.engine.mad.effects.from_hands import ask_cards, hand_on
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.entries import Forecast, of_share
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Step


def _ask(position: Position, step: Step) -> list[Ask]:
    (share,) = step.shares
    givers = position.state.others(share.victim)
    return [ask_cards(giver, share.victim, share.amount, share.picker) for giver in givers]


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    (share,) = step.shares
    return sizes.move([(giver, share.victim, share.amount) for giver in sizes.state.others(share.victim)])


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    return [{**of_share(position, step, step.shares[0], moved), "total": sum(most for _, most in moved)}]


EFFECT = attack(
    shows=lambda state, action, share: state.others(share.victim),
    plan=step_for_each,
    steps={"collect": StepRule(ask=_ask, run=hand_on, measure=_measure, foretell=_foretell)},
    design=Design(hits=ONE_SEAT, most=5, follows=True),
)
