"""Schpock: its player takes the card beneath, whose action still happens."""

from games.engine.mad.effect import Design, StepRule, effect_on_cards
from games.engine.mad.effects import from_pile
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.entries import Forecast, of_share
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Step


def _take(position: Position, step: Step, asks: list[Ask]) -> None:
    if position.state.is_in(step.shares[0].partner):
        from_pile.take_up(position.state, step, asks)


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    (share,) = step.shares
    return [{**of_share(position, step, share, moved, with_partner=True), "seat": share.partner}]


EFFECT = effect_on_cards(
    blitzableiter="hand_over",
    self_aim=True,
    refills=True,
    plan=step_for_each,
    steps={
        "take": StepRule(
            ask=from_pile.ask, run=_take, measure=from_pile.measure, foretell=_foretell, from_pile=True
        )
    },
    design=Design(most=5, row={"aim": "beneath"}),
)
