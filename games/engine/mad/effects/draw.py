"""Zieh eine and Wollig: the victim draws cards."""

from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.from_stock import ask_stock
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.piles import draw, from_stock, remove_all
from games.engine.mad.position import Position
from games.engine.mad.questions import picked_cards
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Step


def _ask(position: Position, step: Step) -> list[Ask]:
    return ask_stock(position.state, step, step.shares[0].amount)


def _draw(position: Position, step: Step, asks: list[Ask]) -> None:
    state, (share,) = position.state, step.shares
    picked = picked_cards(asks) if state.is_in(share.victim) else []
    if asks:
        remove_all(state.stock, picked)
        state.stock = state.shuffle(state.stock, "stock")
    if state.is_in(share.victim):
        draw(state, share.victim, picked + from_stock(state, share.amount - len(picked)))


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    (share,) = step.shares
    return [sizes.draw(share.victim, share.amount)]


EFFECT = attack(
    plan=step_for_each,
    steps={"draw": StepRule(ask=_ask, run=_draw, measure=_measure)},
    design=Design(hits=ANYBODY, most=20, follows=True),
)
