"""Gib zwei: its player gives cards to the victim."""

from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.from_hands import ask_cards, givers_first, hand_on
from games.engine.mad.effects.planning import one_step
from games.engine.mad.entries import Forecast, of_share
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Step


def _ask(position: Position, step: Step) -> list[Ask]:
    shares = [share for share in step.shares if share.partner != share.victim]
    return givers_first([ask_cards(each.partner, each.victim, each.amount, each.picker) for each in shares])


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    return sizes.move([(share.partner, share.victim, share.amount) for share in step.shares])


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    given = zip(step.shares, moved, strict=True)
    return [of_share(position, step, each, [count]) for each, count in given if each.partner != each.victim]


EFFECT = attack(
    shows=lambda state, action, share: [share.partner],
    plan=one_step,
    steps={"give": StepRule(ask=_ask, run=hand_on, measure=_measure, foretell=_foretell)},
    design=Design(hits=ANYBODY, most=10),
)
