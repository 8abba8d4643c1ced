"""What happens to whom if nobody answers. No hidden card matters here."""

from games.engine.mad.cancelled import cancelled
from games.engine.mad.entries import Forecast, note, usual_entries
from games.engine.mad.plan import follow, plan, sizes_before
from games.engine.mad.position import Position
from games.engine.mad.sizes import Sizes
from games.engine.mad.state import Step
from games.engine.mad.vocabulary import STEPS
from games.engine.moves import Seat


def forecast(position: Position) -> list[Forecast]:
    """What the open chain will do, in order. Empty if none is open, and once the game is over."""
    state, reading = position.state, position.reading
    if state.result or not state.chain:
        return []
    steps, top = plan(position), reading.top
    goes_on = reading.top_laid.goes_on if reading.top_laid and reading.top_laid.live() else None
    entries: list[Forecast] = []
    if steps or goes_on:
        sizes = sizes_before(state, steps)
        entries = [entry for step in steps for entry in _foretell(position, sizes, step)]
        goes_on = goes_on if goes_on and _gets_the_turn(position, sizes, steps, goes_on) else None
    if bound := reading.bound:
        entries.append({**note("bound", bound.seat, colour=bound.colour), "hits": [bound.seat]})
    elif top and top.lacks_factor:
        entries.append(note("wanted", None, power=top.power, card=top.link.face))
    if goes_on:
        entries.append(note("goes_on", goes_on))
    if state.free:
        entries.append(note("freed", None, colour=state.free))
    if state.is_in(state.wisher) and not any(step.effect == "end" for step in steps):
        entries.append(note("late_wish", state.wisher))
    if cards := cancelled(position):
        entries.insert(0, note("cancelled" if entries else "nothing", None, cancelled=cards))
    elif not entries and (reading.void or not all(action.is_quiet() for action in reading.actions)):
        entries.append(note("nothing", None))
    return entries


def _foretell(position: Position, sizes: Sizes, step: Step) -> list[Forecast]:
    return (STEPS[step.effect].foretell or usual_entries)(position, sizes, step, follow(sizes, step))


def _gets_the_turn(position: Position, sizes: Sizes, steps: list[Step], seat: Seat) -> bool:
    """Whether the seat that Blitzableiter has named is really next."""
    state = position.state
    skipped = [step.shares[0].victim for step in steps if step.effect == "skip"]
    skips = seat in skipped or state.status(seat, "skip")
    overtaken = state.duties or any(step.effect in ("recall", "end") for step in steps)
    return state.is_in(seat) and sizes.hands[seat][1] > 0 and not skips and not overtaken
