"""Leaving something on a seat for some turns or rounds."""

from typing import Any

from games.engine.mad.limits import MOST_OWED
from games.engine.mad.state import MadState, Status, Step


def impose(state: MadState, step: Step, **details: Any) -> None:
    """Put a status of the step's kind on its victim."""
    (share,) = step.shares
    add(state, Status(step.effect, share.victim, share.amount, step.card, step.serial, **details))


def add(state: MadState, status: Status) -> None:
    if status.kind != "ban":  # Bans run side by side, and the others one after another.
        owed = [each.count for each in state.statuses if (each.seat, each.kind) == (status.seat, status.kind)]
        status.count = min(status.count, MOST_OWED - sum(owed))
    if state.is_in(status.seat) and status.count > 0:
        state.statuses.append(status)
        state.emit("imposed", effect=status.kind, seat=status.seat, amount=status.count, colour=status.colour)
