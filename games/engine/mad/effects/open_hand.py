"""Hosen runter: the victim plays with open cards."""

from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Step


def _open(position: Position, step: Step, asks: list[Ask]) -> None:
    state, seat = position.state, step.shares[0].victim
    if state.is_in(seat) and seat not in state.open:
        state.open.append(seat)
        state.emit("opened", seat=seat)


EFFECT = attack(
    potz_blitz="another",
    x_mal=False,
    na_gut=None,
    plan=step_for_each,
    steps={"open": StepRule(run=_open)},
    design=Design(hits=ANYBODY, follows=True),
)
