"""The effects that hit nobody: a number, a wish (zu toll), and a wish that all may blitz (Wüll einer).

They have done all as their card is laid, unless X-Mal makes the wish come back or it is left for later.
"""

from functools import partial

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.effect import Design, StepRule, quiet_effect
from games.engine.mad.effects import statuses
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, MadState, Share, Status, Step


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    colour, multiplied = shares[0].colour, action.factor is not None and not action.lacks_factor
    if not (multiplied and colour and position.state.is_in(step.seat)):
        return []
    return [replace(step, amount=min(action.total(), position.options.max_repeats), value=colour)]


def _come_back(position: Position, step: Step, asks: list[Ask]) -> None:
    status = Status(step.effect, step.seat, step.amount, step.card, step.serial, step.value)
    statuses.add(position.state, status)


def _wish_late(position: Position, step: Step, asks: list[Ask]) -> None:
    state, wish = position.state, asks[0].answer
    if wish:
        state.colour = wish["colour"]
        state.emit("wished", seat=step.seat, colour=state.colour)
        if "weekday" in wish:
            set_weekday(state, wish["weekday"])


def set_weekday(state: MadState, weekday: str) -> None:
    state.wished_day = weekday
    state.emit("wished_day", weekday=weekday)


_wish = partial(quiet_effect, plan=_plan, design=Design(wild_only=True))
_LATE_WISH = StepRule(ask=lambda position, step: [Ask("colour", step.seat)], run=_wish_late)

NUMBER = quiet_effect(potz_blitz="raise", plan=lambda position, action, step, shares: [])
WISH = _wish(steps={"wish": StepRule(run=_come_back), "late_wish": _LATE_WISH})
FREE = _wish(steps={"free": StepRule(run=_come_back)})
