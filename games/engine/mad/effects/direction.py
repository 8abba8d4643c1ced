"""Welche Seite: its player chooses the direction. With two seats left, the other one skips."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.cards import Card
from games.engine.mad.effect import Design, StepRule, quiet_effect
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Share, Step
from games.engine.mad.uses import ANY_DIRECTION, Use
from games.engine.moves import Seat
from games.engine.shapes import DIRECTIONS


def _start(position: Position, seat: Seat, card: Card) -> list[Use]:
    others = position.state.others(seat)
    return [Use("skip", aims=others) if len(others) == 1 else Use("direction", {"direction": ANY_DIRECTION})]


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """Keep the chosen direction for an odd amount, and take the other for an even one."""
    return [replace(step, value=DIRECTIONS[(DIRECTIONS.index(action.direction) + action.total() + 1) % 2])]


def _turn(position: Position, step: Step, asks: list[Ask]) -> None:
    position.state.direction = step.value
    position.state.emit("turned", direction=step.value)


def _measure(sizes: Sizes, step: Step) -> list[Count]:
    sizes.state.direction = step.value
    return []


EFFECT = quiet_effect(
    potz_blitz="more",
    na_gut="direction",
    start=_start,
    plan=_plan,
    steps={"direction": StepRule(run=_turn, measure=_measure)},
    design=Design(),
)
