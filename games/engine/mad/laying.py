"""Putting a card on the pile, once it has been judged legal."""

from games.engine.mad.game import Game
from games.engine.mad.legality import SIXES, own_colour
from games.engine.mad.piles import note_empty_hands
from games.engine.mad.state import NOBODY, Laid, MadState, Node, Rewind
from games.engine.mad.undoing import aim_undo
from games.engine.mad.ways import Way
from games.engine.moves import CardId, Move, Seat


def reopen(game: Game) -> None:
    """For a late blitz: take back the close of a quiet chain, or the end of a ban's round."""
    state, rewind = game.state, game.state.rewind
    if rewind:
        _tell_what_returns(state, rewind)
        state.chain, state.direction = rewind.chain, rewind.direction
        state.wished_day, state.statuses = rewind.wished_day, rewind.statuses
        state.rewind = None
        game.changed()


def _tell_what_returns(state: MadState, rewind: Rewind) -> None:
    back = [status for status in rewind.statuses if status not in state.statuses]
    before = (rewind.direction, rewind.wished_day, rewind.statuses)
    if not rewind.chain and all(status.kind == "ban" for status in back):
        for ban in back:
            state.emit("round_goes_on", seat=ban.seat, amount=ban.count)
    elif before != (state.direction, state.wished_day, state.statuses):
        state.emit("reopened", direction=rewind.direction, weekday=rewind.wished_day or state.today)


def lay(game: Game, seat: Seat, move: Move, face: CardId, way: Way) -> None:
    state, (card,) = game.state, move["cards"]
    keys = {key: value for key, value in move.items() if key not in ("type", "cards", "as")}
    named = keys.get("target", way.aims)
    aims = [named] if isinstance(named, str) else list(named)
    head = len(state.chain) if way.head is None else way.head
    node = Node(state.serial + 1, seat, card, face, move["type"], way.role, head, keys, aims)
    if way.role == "undo":
        aim_undo(game, node)
    colour = own_colour(game, face)
    _wish(state, node, way, keys.get("colour") or colour)

    state.hands[seat].remove(card)
    state.serial += 1
    state.pile.append(Laid(node.serial, card, face, seat, game.cards[face].number, colour))
    state.chain.append(node)
    state.window, state.passed, state.last_call, state.idle = True, [], [], []
    state.late, state.rewind, state.after, state.goes_on = False, None, seat, NOBODY
    state.forget_draw()
    state.free = state.colour if way.role == "free" else None
    state.moment += 1
    note_empty_hands(state, by_action=False)
    game.changed()
    _count_as_number(game, node)
    state.emit(
        "laid", seat=seat, verb=node.verb, card=card, keys=keys, role=way.role, **{"as": move.get("as")}
    )


def _wish(state: MadState, node: Node, way: Way, colour: str | None) -> None:
    """The last wish stands, whatever becomes of its card's action."""
    if colour:
        state.colour, state.wisher, state.wishes_day = colour, NOBODY, False
    if way.wisher is not None:
        state.wisher, state.wishes_day = way.wisher or node.aims[0], False
    elif way.role == "rewish" and node.aims not in ([], [node.seat]):
        state.wisher, state.wishes_day = node.aims[0], True


def _count_as_number(game: Game, node: Node) -> None:
    """Potz Blitz can stand for a number, and a factor can make three sixes."""
    state, action = game.state, game.reading.top
    laid = state.pile[-1]
    if game.cards[node.face].answer == "add" and node.role in ("raise", "factor"):
        below = state.pile[-2].number if node.role == "raise" else 0
        laid.number = None if below is None else below + 1
        laid.colour, laid.raised = state.colour, node.role == "raise"
    if action and action.kind == "number" and action.focus == "factor":
        laid.frees_beast = action.number == 6 and action.total() >= SIXES
