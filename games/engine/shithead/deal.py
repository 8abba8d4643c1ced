"""From the shuffle to the first turn."""

from games.engine.moves import CardId, Seat
from games.engine.shithead.cards import Rules, in_order
from games.engine.shithead.state import ShitheadState
from games.engine.variant import Variant


def deal(variant: Variant, seats: list[Seat], secret: str, dealer: Seat) -> ShitheadState:
    rules = variant.shithead_rules
    lying, direction = rules.options.table_cards, rules.options.direction
    state = ShitheadState(secret=secret, seats=seats, dealer=dealer, direction=direction, turn=dealer)
    state.stock = state.shuffle(variant.cards(), "deck")
    for seat in seats:
        blind = [state.stock.pop() for _ in range(lying)]
        state.up[seat], state.down[seat] = [], list(blind)
        state.hands[seat] = [state.stock.pop() for _ in range(variant.hand_size + lying)]
        state.emit_cards("dealt", state.hands[seat], (seat,), seat=seat)
        state.events[-1].sealed = {"down": blind}
    if lying:
        state.chosen = {}
    else:
        _begin(state, rules)
    return state


def choose(state: ShitheadState, rules: Rules, seat: Seat, cards: list[CardId]) -> None:
    assert state.chosen is not None
    state.chosen[seat] = in_order(cards, rules)
    state.emit("chose", seat=seat)
    show_chosen(state, rules)


def show_chosen(state: ShitheadState, rules: Rules) -> None:
    """Turn up the face-up cards once all have chosen (S1)."""
    if state.chosen is None or state.choosing():
        return
    for seat in state.seats_in():
        state.up[seat] = state.chosen[seat]
        for card in state.up[seat]:
            state.hands[seat].remove(card)
        state.emit("faced_up", seat=seat, cards=list(state.up[seat]))
    state.chosen = None
    state.moment += 1
    _begin(state, rules)


def _begin(state: ShitheadState, rules: Rules) -> None:
    if rules.options.turn_up:
        # Nobody has laid it, so it only says what is to beat.
        state.pile.append(state.stock.pop())
        state.emit("turned_up", cards=list(state.pile))
    if rules.options.starts == "lowest":
        # Only the seat is told. Naming the card, or breaking a tie by the next one, would tell more.
        seats = [state.turn, *state.others(state.turn)]
        state.turn = min(seats, key=lambda seat: min(map(rules.height, state.hands[seat]))[:2])
        state.emit("begins", seat=state.turn)
