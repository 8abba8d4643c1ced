"""The usual ways to make steps out of an action's shares."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.position import Position
from games.engine.mad.state import Share, Step


def one_step(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    return [replace(step, shares=shares)]


def step_for_each(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    return [replace(step, shares=[share]) for share in shares]


def repeats_for_each(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """A step for each share whose amount counts turns, rounds or repeats, which have a limit."""
    most = position.options.max_repeats
    return [replace(step, shares=[replace(share, amount=min(share.amount, most))]) for share in shares]


def step_round_the_table(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """One step for all seats. Its `seats` are those that Whys has left out."""
    return [replace(step, shares=shares, amount=action.total(), seats=list(action.left_out))]
