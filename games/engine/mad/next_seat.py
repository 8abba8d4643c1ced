"""Who is on turn next, if nobody answers. It follows `closing` without running it, by public facts alone."""

from games.engine.mad.limits import MOST_OWED
from games.engine.mad.plan import plan, sizes_after
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count
from games.engine.mad.state import NOBODY, MadState, Step
from games.engine.moves import Seat


def next_seat(position: Position) -> Seat | None:
    """The seat whose turn follows the present turn, chain or question.

    None if the game ends first, or if it rests on a choice or a throw. A seat on turn is taken to lay a card
    that changes nothing.
    """
    state, reading = position.state, position.reading
    if state.result or len(state.openers) > 1 or (state.match and state.match.between):
        return None
    if state.window and reading.bound:
        return reading.bound.seat
    steps = plan(position) if state.chain else state.steps
    on_turn = not (state.window or state.steps)
    if state.rounds + (on_turn or bool(state.chain)) >= position.options.max_turns:
        return None
    after, named = (state.turn, NOBODY) if on_turn else (state.after, goes_on(position))
    if not (steps or named or state.statuses or state.duties or state.emptied):
        # Most moves need no more than this, and every view asks.
        return state.next_in(after)
    hands, direction = _after(state, steps)
    playing = [seat for seat in state.seats_in() if hands[seat][1]]
    first_is_out = position.options.ends_at == "first" and len(playing) < len(state.seats_in())
    if len(playing) < 2 or first_is_out or any(step.effect == "end" for step in steps):
        return None

    owing = [duty.seat for duty in state.duties[on_turn and not state.chain :]] + _recalled(steps)
    circle = [named, *state.circle(named, direction)[:-1]] if named else state.circle(after, direction)
    skips = _skips(state, steps)
    # Of the seats that owe the fewest skips, the turn reaches the first.
    in_line = sorted((seat for seat in circle if seat in playing), key=lambda seat: skips.get(seat, 0))
    seat = next((each for each in owing if each in playing), in_line[0])
    return seat if hands[seat][0] else None


def _after(state: MadState, steps: list[Step]) -> tuple[dict[Seat, Count], str]:
    """The sizes of the hands and the direction, once the steps have been taken."""
    if not steps:
        return {seat: (len(hand), len(hand)) for seat, hand in state.hands.items()}, state.direction
    sizes = sizes_after(state, steps)
    return sizes.hands, sizes.state.direction


def _recalled(steps: list[Step]) -> list[Seat]:
    """The seats that Bssss will put on turn."""
    recalls = [step for step in steps if step.effect == "recall"]
    return [step.shares[0].victim for step in recalls if step.shares[0].victim not in step.seats]


def goes_on(position: Position) -> Seat:
    """The seat at which play goes on: one that Blitzableiter names, or whose turn a catch has interrupted."""
    if not position.state.last_laid():
        return position.state.goes_on
    top = position.reading.top_laid
    return top.goes_on if top and top.live() else NOBODY


def _skips(state: MadState, steps: list[Step]) -> dict[Seat, int]:
    """The turns that each seat will have to miss."""
    ended = [step.serial for step in steps if step.effect == "relieve"]
    skips: dict[Seat, int] = {}
    for status in state.statuses:
        if status.kind == "skip" and status.serial not in ended:
            skips[status.seat] = skips.get(status.seat, 0) + status.count
    for share in (step.shares[0] for step in steps if step.effect == "skip"):
        skips[share.victim] = min(skips.get(share.victim, 0) + share.amount, MOST_OWED)
    return skips
