"""What a seat on turn can do: play, draw and pass."""

from msgspec.structs import replace

from games.engine.mad import closing, counting
from games.engine.mad.cards import is_special
from games.engine.mad.legality import demand, duty, faces, judge
from games.engine.mad.piles import bury, can_draw, draw, from_stock, note_empty_hands
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, MadState
from games.engine.moves import CardId, Seat


def can_play(position: Position, seat: Seat, card: CardId) -> bool:
    verdicts = (judge(position, seat, "play", card, face) for face in faces(position, card))
    return any(isinstance(verdict, list) for verdict in verdicts)


def must_play(position: Position, seat: Seat) -> bool:
    """Whether the seat holds the number, the green card or the colour that it owes."""
    hand = position.state.hands[seat]
    if position.state.chain or position.state.duties:
        return any(not position.cards[card].wild and can_play(position, seat, card) for card in set(hand))
    return demand(position, seat) is not None and any(can_play(position, seat, card) for card in set(hand))


def has_lapsed(position: Position, seat: Seat) -> bool:
    """Whether Mach mal gives up, since its victim can neither make the colour nor draw."""
    return bool(demand(position, seat)) and not can_draw(position.state) and not must_play(position, seat)


def why_not_draw(position: Position, seat: Seat) -> str | None:
    if position.state.drew:
        return "already_drew" if position.state.drawn else "nothing_to_draw"
    return "must_lay" if must_play(position, seat) else None


def why_not_pass(position: Position, seat: Seat) -> str | None:
    if position.state.drew:
        return None
    if must_play(position, seat):
        return "must_lay"
    if can_draw(position.state):
        return "draw_on" if demand(position, seat) else "draw_first"
    # A quiet close keeps the moment, so a second click on a window's "pass" must not end the turn.
    return "draw_first" if seat in position.state.passed else None


def begin_move(position: Position, seat: Seat) -> None:
    """End late blitzing, as the seat on turn moves. The game's first move sets the direction."""
    state = position.state
    if state.openers:
        state.direction = "clockwise" if seat == state.openers[0] else "counter"
        state.turn, state.openers = seat, []
        state.emit("turned", direction=state.direction)
    state.late, state.rewind, state.free, state.passed = False, None, None, []


def _lapse(position: Position, seat: Seat) -> None:
    if status := demand(position, seat):
        position.state.serve(status)
        position.state.emit("relieved", seat=seat, effect="demand", card=status.card)


def before_play(position: Position, seat: Seat, *, lapsed: bool) -> bool:
    """Settle what the card serves. True if this is a regular turn."""
    state = position.state
    begin_move(position, seat)
    if state.chain:
        return False
    if state.duties:
        state.duties.pop(0)
        return False
    if lapsed:
        _lapse(position, seat)
    state.turns += 1
    return True


def after_play(position: Position, seat: Seat, *, regular: bool) -> None:
    """Count off a demand whose colour the card has made, also in place of a card taken back."""
    state = position.state
    status = None if state.status(seat, "ban") else state.status(seat, "demand")
    if status and len(state.chain) == 1 and status.colour == state.colour and not state.wisher:
        state.chain[0].served = replace(status, count=1)
        state.serve(status)
    if regular:
        bring_back_wish(position, seat)


def bring_back_wish(position: Position, seat: Seat) -> None:
    """Bring back a wish that X-Mal multiplied, after each of its seat's turns."""
    state = position.state
    if status := state.status(seat, "wish", "free"):
        state.serve(status)
        state.colour, state.wisher = status.colour, NOBODY
        state.free = status.colour if status.kind == "free" else state.free and status.colour
        state.emit("wish_returned", seat=seat, colour=status.colour, free=status.kind == "free")


def take_card(position: Position, seat: Seat) -> None:
    """Draw on turn: one card, or by an option until one fits."""
    state = position.state
    begin_move(position, seat)
    state.moment += 1
    most = most_drawn(position)
    if demand(position, seat) and can_draw(state):
        _draw_on_demand(position, seat, most)
        return
    cards = from_stock(state, 1)
    while 0 < len(cards) < most and can_draw(state) and not can_play(position, seat, cards[-1]):
        cards += from_stock(state, 1)
    _receive(state, seat, cards)
    state.drew, state.drawn = True, cards[-1] if cards else None


def most_drawn(position: Position) -> int:
    """The most cards that one draw takes. Bssss's victim draws once, as does one who owes X-Mal's number."""
    state, options = position.state, position.options
    return options.max_repeats if options.draw_until_fits and not (state.chain or state.duties) else 1


def _draw_on_demand(position: Position, seat: Seat, most: int) -> None:
    """Draw under Mach mal, where the turn goes on. A special that can't make the colour is buried."""
    state = position.state
    for _ in range(most):
        (card,) = from_stock(state, 1)
        _receive(state, seat, [card])
        if can_play(position, seat, card):
            return
        if is_special(card, position.spoiled, position.cards):
            state.hands[seat].remove(card)
            bury(state, card)
            state.buried += 1
            state.emit("buried", seat=seat, card=card)
        if not can_draw(state):
            return


def _receive(state: MadState, seat: Seat, cards: list[CardId]) -> None:
    draw(state, seat, cards)
    if cards:
        state.idle = []
        note_empty_hands(state, by_action=False)


def end_turn(position: Position, seat: Seat) -> None:
    """Pass on turn. For a seat that was to supply X-Mal's number, that makes it 0."""
    state = position.state
    begin_move(position, seat)
    state.moment += 1
    state.emit("passed", seat=seat, during="turn")
    if action := position.reading.bound_action:
        state.unsupplied.append(action.link.head)
        if any(each.owes_factor == seat for each in position.reading.actions):
            state.after = seat
        position.changed()
        closing.close(position)
        return
    state.after = seat
    state.rounds += 1
    if duty(position):
        state.duties.pop(0)
    else:
        state.turns += 1
        _lapse(position, seat)
        bring_back_wish(position, seat)
        if state.drawn is None and not can_draw(state):
            state.idle.append(seat)
    state.forget_draw()
    if all(each in state.idle for each in state.seats_in()):
        counting.count(position, "stalemate")
    elif state.free:
        state.window, state.passed = True, [seat]
    else:
        closing.next_turn(position)
