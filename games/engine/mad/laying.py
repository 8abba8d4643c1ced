"""Putting a card on the pile, once it has been judged legal."""

from games.engine.mad.answers.ach_noe import aim_undo
from games.engine.mad.legality import SIXES, own_colour
from games.engine.mad.piles import note_empty_hands
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, Laid, Link, MadState
from games.engine.mad.uses import Use
from games.engine.moves import CardId, Move, Seat


def reopen(position: Position) -> None:
    """For a late blitz: take back the close of a quiet chain, or the end of a ban's round."""
    state, rewind = position.state, position.state.rewind
    if not rewind:
        return
    back = [status for status in rewind.statuses if status not in state.statuses]
    before = (rewind.direction, rewind.wished_day, rewind.statuses)
    if not rewind.chain and all(status.kind == "ban" for status in back):
        for ban in back:
            state.emit("round_goes_on", seat=ban.seat, amount=ban.count)
    elif before != (state.direction, state.wished_day, state.statuses):
        state.emit("reopened", direction=rewind.direction, weekday=rewind.wished_day or state.today)
    state.direction, state.wished_day, state.statuses = before
    state.chain, state.rewind = rewind.chain, None
    position.changed()


def lay(position: Position, seat: Seat, move: Move, face: CardId, use: Use) -> None:
    state, (card,) = position.state, move["cards"]
    keys = {key: value for key, value in move.items() if key not in ("type", "cards", "as", "call")}
    named = keys.get("target", use.aims)
    aims = [named] if isinstance(named, str) else list(named)
    head = len(state.chain) if use.head is None else use.head
    link = Link(state.serial + 1, seat, card, face, move["type"], use.role, head, keys, aims)
    if use.role == "undo":
        aim_undo(position, link)
    colour = own_colour(position, face)
    _wish(state, link, use, keys.get("colour") or colour)

    state.hands[seat].remove(card)
    state.serial += 1
    state.pile.append(Laid(link.serial, card, face, seat, position.cards[face].number, colour))
    state.chain.append(link)
    state.window, state.passed, state.last_call, state.idle = True, [], [], []
    state.late, state.rewind, state.after, state.goes_on = False, None, seat, NOBODY
    state.forget_draw()
    state.free = state.colour if use.role == "free" else None
    state.moment += 1
    note_empty_hands(state, by_action=False)
    position.changed()
    _count_as_number(position, link)
    state.emit(
        "laid", seat=seat, verb=link.verb, card=card, keys=keys, role=use.role, **{"as": move.get("as")}
    )


def _wish(state: MadState, link: Link, use: Use, colour: str | None) -> None:
    """Set the colour, or who names it later. The last wish stands, whatever becomes of its action."""
    if colour:
        state.colour, state.wisher, state.wishes_day = colour, NOBODY, False
    if use.wisher is not None:
        state.wisher, state.wishes_day = use.wisher or link.aims[0], False
    elif use.role == "rewish" and link.aims not in ([], [link.seat]):
        state.wisher, state.wishes_day = link.aims[0], True


def _count_as_number(position: Position, link: Link) -> None:
    """Note on the top card the number that Potz Blitz stands for, or that a factor made three sixes."""
    state, action = position.state, position.reading.top
    laid = state.pile[-1]
    if position.cards[link.face].answer == "potz-blitz" and link.role in ("raise", "factor"):
        below = state.pile[-2].number if link.role == "raise" else 0
        laid.number = None if below is None else below + 1
        laid.colour, laid.raised = state.colour, link.role == "raise"
    if action and action.kind == "number" and action.subject == "factor":
        laid.frees_beast = action.number == 6 and action.total() >= SIXES
