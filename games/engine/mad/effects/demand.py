"""Mach mal: the victim must make a colour on its next turn."""

from games.engine.mad.aiming import nameable
from games.engine.mad.cards import Card
from games.engine.mad.effect import Design, StepRule, attack
from games.engine.mad.effects.planning import repeats_for_each
from games.engine.mad.effects.statuses import impose
from games.engine.mad.entries import with_colour
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Step
from games.engine.mad.uses import ANY_COLOUR, Use, naming, optionally
from games.engine.moves import Seat


def _start(position: Position, seat: Seat, card: Card) -> list[Use]:
    unbanned = [other for other in nameable(position, seat) if not position.state.status(other, "ban")]
    return optionally(naming("demand", unbanned), "demand", ANY_COLOUR)


def _demand(position: Position, step: Step, asks: list[Ask]) -> None:
    impose(position.state, step, colour=step.shares[0].colour)


EFFECT = attack(
    na_gut="demand",
    start=_start,
    plan=repeats_for_each,
    steps={"demand": StepRule(run=_demand, foretell=with_colour)},
    design=Design(hits=("target",), most=5, wild_only=True),
)
