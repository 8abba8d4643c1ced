"""Whom a chain concerns: who may defend, and whom its window waits for. No hidden card matters here."""

from games.engine.mad.action import Action, distinct
from games.engine.mad.game import Game
from games.engine.mad.state import MadState, Share
from games.engine.moves import Seat


def ring(state: MadState, absent: list[Seat]) -> list[Seat]:
    """The seats that pass cards round, in the direction of play."""
    return [seat for seat in state.circle(state.seats[0]) if state.is_in(seat) and seat not in absent]


def neighbour(seats: list[Seat], seat: Seat, distance: int) -> Seat:
    return seats[(seats.index(seat) + distance) % len(seats)]


def swappers(state: MadState, shares: list[Share]) -> list[Seat]:
    """Clockwise. Each hands its cards to the next."""
    named = {seat for share in shares for seat in (share.partner, share.victim)}
    return [seat for seat in state.seats_in() if seat in named]


def swap_source(seats: list[Seat], share: Share) -> Seat:
    """Whose hand Na gut shows. A seat that doesn't swap decides for the victim."""
    return neighbour(seats, share.picker if share.picker in seats else share.victim, -1)


def _shown_by(state: MadState, action: Action, share: Share) -> list[Seat]:
    match action.kind:
        case "give":
            return [share.partner]
        case "collect":
            return state.others(share.victim)
        case "mix":
            return action.victims()
        case "swap":
            return [swap_source(swappers(state, action.live()), share)]
        case "rotate" | "steal" if share.picker in (seats := ring(state, action.absent)):
            return [neighbour(seats, share.picker, 1 if action.kind == "steal" else -action.total())]
    return []


def shown(state: MadState, action: Action, shares: list[Share]) -> list[Seat]:
    """The seats whose hands Na gut would show."""
    picked = [share for share in shares if share.picker]
    return [seat for share in picked for seat in _shown_by(state, action, share) if seat != share.picker]


def _victims(state: MadState, action: Action, shares: list[Share]) -> list[Seat]:
    if action.effect.everybody:
        present = ring(state, action.absent)
        return [seat for share in shares for seat in present if seat != share.attacker]
    return [share.victim for share in shares if share.victim != share.attacker]


def hit(state: MadState, action: Action) -> list[Seat]:
    """The seats that the top card of this action hits."""
    if action.hit is None:
        action.hit = [action.bound.seat] if action.bound else _hit(state, action)
    return action.hit


def _hit(state: MadState, action: Action) -> list[Seat]:
    shares = action.defensible()
    if action.focus == "picker":
        concerned = [
            *shown(state, action, shares),
            *(share.victim for share in shares),
            action.former_picker,
        ]
        return [seat for seat in distinct(concerned) if all(seat != share.picker for share in shares)]
    return distinct(_victims(state, action, shares))


def awaited(game: Game) -> tuple[Seat, ...]:
    """The seats that the open window still waits for."""
    if game.concerned is None:
        game.concerned = _concerned(game)
    if not game.concerned:
        return ()
    state = game.state
    return tuple([seat for seat in game.concerned if state.hands[seat] and seat not in state.passed])


def _cancelled(state: MadState, action: Action) -> set[Seat]:
    """The seats whose attack, or whose Na gut, the top card has cancelled."""
    if action.undone is None:
        return set()
    if state.chain[-1].role == "overrule":
        return set(action.undone.by)
    return {share.attacker for share in action.scope}


def _concerned(game: Game) -> list[Seat]:
    state, reading = game.state, game.reading
    top = state.pile[-1].seat
    wanted = reading.bound or (reading.top and reading.top.focus == "wanted")
    if state.last_call or state.free or wanted or (state.chain and top in state.emptied):
        return [seat for seat in state.seats if seat != top]
    seats = _cancelled(state, reading.top) if reading.top else set()
    for action in reading.actions:
        for share in action.live() if action.kind != "undo" or action is reading.top else ():
            seats.add(share.victim)
            if action.effect.everybody:
                seats.update(ring(state, action.absent))
            if share.picker:
                seats.update(shown(state, action, [share]))
    return [seat for seat in state.seats if seat in seats and seat != top]
