"""Na gut's pick from the stock."""

from games.engine.mad.piles import refill
from games.engine.mad.state import Ask, MadState, Step


def ask_stock(state: MadState, step: Step, count: int) -> list[Ask]:
    (share,) = step.shares
    if not (share.picker and count and state.is_in(share.victim)):
        return []
    if count > len(state.stock):
        refill(state)
    count = min(count, len(state.stock))
    return [Ask("pick", share.picker, "stock", share.victim, count, hidden=True)] if count else []
