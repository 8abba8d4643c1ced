"""Leaving something on a seat for some turns or rounds."""

from typing import Any

from games.engine.mad.state import MadState, Status, Step


def impose(state: MadState, step: Step, **details: Any) -> None:
    """Put a status of the step's kind on its victim."""
    (share,) = step.shares
    add(state, Status(step.effect, share.victim, share.amount, step.card, step.serial, **details))


def add(state: MadState, status: Status) -> None:
    if state.is_in(status.seat):
        state.statuses.append(status)
        state.emit("imposed", effect=status.kind, seat=status.seat, amount=status.count, colour=status.colour)
