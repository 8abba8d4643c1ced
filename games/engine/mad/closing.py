"""Closing a window: the chain takes effect step by step, seats go out, and the next turn begins."""

from msgspec.structs import replace

from games.engine.mad import counting
from games.engine.mad.cancelled import cancelled
from games.engine.mad.next_seat import goes_on
from games.engine.mad.piles import note_empty_hands
from games.engine.mad.plan import floor, plan
from games.engine.mad.position import Position
from games.engine.mad.questions import fill_forced, open_asks
from games.engine.mad.state import NOBODY, MadState, Rewind, Step
from games.engine.mad.vocabulary import STEPS
from games.engine.moves import Seat


def close(position: Position) -> None:
    """Close the window. The chain takes effect, unless a seat is bound to supply X-Mal's number first."""
    state, reading = position.state, position.reading
    state.window, state.last_call = False, []
    if reading.bound:
        state.moment += 1
        state.free = None
        begin_turn(state, reading.bound.seat)
        return
    quiet = not reading.void and not state.emptied and all(action.is_quiet() for action in reading.actions)
    if quiet and position.options.late_blitz and not state.duties:
        _keep_for_a_late_blitz(state)
    if not quiet:
        state.moment += 1
        state.passed = []
    if state.chain:
        state.goes_on = goes_on(position)
        state.rounds += 1
    for at, voider in reading.void.items():
        if voider.kind == "recall" and (status := state.chain[at].served) and state.is_in(status.seat):
            state.statuses.insert(0, status)
    if cards := cancelled(position):
        state.emit("cancelled", cards=cards)
    state.steps = plan(position)
    if state.wisher:
        state.steps.append(Step("late_wish", seat=state.wisher))
    state.floor = floor(state, state.steps) if state.steps else None
    state.chain, state.unsupplied, state.wisher = [], [], NOBODY
    proceed(position)


def _keep_for_a_late_blitz(state: MadState) -> None:
    statuses = [replace(status) for status in state.statuses]
    state.rewind = Rewind(list(state.chain), state.direction, state.wished_day, statuses)


def proceed(position: Position) -> None:
    """Run steps until one needs an answer."""
    state = position.state
    position.changed()
    while state.steps:
        step = state.steps[0]
        rule = STEPS[step.effect]
        if state.asks is None:
            state.asks = rule.ask(position, step) if rule.ask else []
            fill_forced(state)
            if asks := open_asks(state):
                state.moment += 1
                state.emit("asked", kind=asks[0].kind, seats=sorted({each.seat for each in asks}))
        if open_asks(state):
            return
        answered, state.asks = state.asks, None
        rule.run(position, state.steps.pop(0), answered)
        if state.result:
            state.steps = []
            return
        note_empty_hands(state, by_action=True)
        if answered:
            state.moment += 1
    state.floor, state.wishes_day = None, False
    _go_out(position)


def _go_out(position: Position) -> None:
    """Put the empty hands out, after a last call for MADig if an action emptied one. Then play goes on."""
    state = position.state
    while state.emptied:
        if state.emptied[0] in state.stripped and any(state.hands.values()):
            state.last_call, state.stripped = state.stripped, []
            state.window, state.passed, state.free = True, [], None
            state.moment += 1
            state.emit("last_call", seats=list(state.last_call))
            return
        if len(state.seats_in()) == 1 and any(state.hands.values()):
            break
        seat = state.emptied.pop(0)
        counting.go_out(state, seat)
        forget(state, seat)
        if position.options.ends_at == "first" and len(state.seats_in()) > 1:
            counting.count(position, "out")
            return
        if len(left := state.seats_in()) < 2 and not state.emptied:
            state.finish("out", left, left[0] if left else seat)
            return
    state.stripped = []
    state.late = position.options.late_blitz and not state.duties
    next_turn(position)
    state.late &= not state.result
    if not state.late:
        state.free = None


def forget(state: MadState, seat: Seat) -> None:
    """Drop what lay on a seat that has left."""
    state.statuses = [status for status in state.statuses if status.seat != seat]
    state.duties = [duty for duty in state.duties if duty.seat != seat]
    state.open = [each for each in state.open if each != seat]
    if state.rewind:
        state.rewind.statuses = [status for status in state.rewind.statuses if status.seat != seat]


def next_turn(position: Position) -> None:
    """Give the turn to a seat with a duty, or else to the next that owes no skip."""
    state = position.state
    seat, state.goes_on = state.goes_on or state.circle(state.after)[0], NOBODY
    if state.rounds >= position.options.max_turns:
        counting.count(position, "max_turns")
    elif state.duties:
        state.colour = state.duties[0].colour
        begin_turn(state, state.duties[0].seat)
    else:
        while (skip := state.status(seat, "skip")) or not state.is_in(seat):
            _end_rounds(state, seat)
            if skip:
                state.serve(skip)
                state.emit("skipped", seat=seat)
            seat = state.circle(seat)[0]
        if state.late and not state.rewind and any(status.anchor == seat for status in state.statuses):
            # A seat that is blitzed over before it acts has not had its turn.
            _keep_for_a_late_blitz(state)
        _end_rounds(state, seat)
        begin_turn(state, seat)


def _end_rounds(state: MadState, seat: Seat) -> None:
    """End a round of each ban that was aimed from this seat, as the turn comes to it or passes it."""
    for ban in [status for status in state.statuses if status.anchor == seat]:
        state.serve(ban)
        if not ban.count:
            state.emit("relieved", seat=ban.seat, effect=ban.kind, card=ban.card)


def begin_turn(state: MadState, seat: Seat) -> None:
    state.turn = seat
    state.forget_draw()
    state.emit("turn", seat=seat)
