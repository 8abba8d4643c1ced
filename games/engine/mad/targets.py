"""Who may defend against the top card, and whom the window waits for. No hidden card matters here.

Both go by whom an action is aimed at, even if it comes to nothing. `forecast` says whom it really hits.
"""

from games.engine.mad.action import Action, distinct
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, MadState, Share
from games.engine.moves import Seat


def ring(state: MadState, absent: list[Seat]) -> list[Seat]:
    """The seats that pass cards round, in the direction of play."""
    return [seat for seat in state.circle(state.seats[0]) if state.is_in(seat) and seat not in absent]


def neighbour(seats: list[Seat], seat: Seat, distance: int) -> Seat:
    return seats[(seats.index(seat) + distance) % len(seats)]


def shown(state: MadState, action: Action, shares: list[Share]) -> list[Seat]:
    """The seats whose hands Na gut would show."""
    if not (shows := action.effect.shows):
        return []
    picked = [share for share in shares if share.picker]
    return [seat for share in picked for seat in shows(state, action, share) if seat != share.picker]


def _victims(state: MadState, action: Action, share: Share) -> list[Seat]:
    """The seats that a share is aimed at, its attacker included if it is one of them."""
    return ring(state, action.left_out) if action.effect.everybody else [share.victim]


def may_defend(state: MadState, action: Action) -> list[Seat]:
    """The seats that the last card of this action hits."""
    if action.defenders is None:
        action.defenders = [action.bound.seat] if action.bound else _defenders(state, action)
    return action.defenders


def _defenders(state: MadState, action: Action) -> list[Seat]:
    shares = action.defensible()
    if action.subject == "picker":
        seats = [*shown(state, action, shares), *(share.victim for share in shares), action.former_picker]
        return [seat for seat in distinct(seats) if all(seat != share.picker for share in shares)]
    hit = [seat for each in shares for seat in _victims(state, action, each) if seat != each.attacker]
    return distinct(hit)


def awaited(position: Position) -> tuple[Seat, ...]:
    """The seats that the open window still waits for."""
    if position.waited_for is None:
        position.waited_for = _waited_for(position)
    if not position.waited_for:
        return ()
    state = position.state
    return tuple([seat for seat in position.waited_for if state.hands[seat] and seat not in state.passed])


def _cancelled(state: MadState, action: Action) -> set[Seat]:
    """The seats whose attack, or whose Na gut, the top card has cancelled."""
    if action.undone is None:
        return set()
    if (top := state.last_laid()) and top.role == "overrule":
        return set(action.undone.by)
    return {share.attacker for share in action.top_shares}


def _waited_for(position: Position) -> list[Seat]:
    """The seats that the open window is for, whether or not they have passed (M7)."""
    state, reading = position.state, position.reading
    top = state.pile[-1].seat
    if state.catch_on_top and any(
        top in link.aims for link in state.chain if link.serial > state.pile[-1].serial
    ):
        top = NOBODY  # It has been caught since, and may answer that.
    wanted = reading.bound or (reading.top and reading.top.lacks_factor)
    if state.last_call or state.free or wanted or (state.chain and top in state.emptied):
        return [seat for seat in state.seats if seat != top]
    seats = _cancelled(state, reading.top_laid) if reading.top_laid else set()
    for action in reading.actions:
        for share in action.live() if action.kind != "undo" or action is reading.top_laid else ():
            seats.update(_victims(state, action, share))
            if share.picker:
                seats.update(shown(state, action, [share]))
    return [seat for seat in state.seats if seat in seats and seat != top]
