"""What is hidden from some seats in MAD, for `simulation.secrecy`."""

from collections.abc import Collection
from functools import partial

from games.engine.mad.state import MadState
from games.engine.mad.table import MadTable
from games.engine.mad.turns import can_play, most_drawn
from games.engine.moves import CardId, Dice, Move, Seat, any_of
from games.engine.shapes import THROWS


def _seen(state: MadState, knowing: Collection[Seat]) -> set[str]:
    """The hands, and perhaps the stock, that these seats know something of."""
    looked_at = {ask.source for ask in state.asks or () if ask.seat in knowing and ask.looking}
    mixed = state.steps[0].seats if "mix" in looked_at else []
    # All have been told how many specials Du Arsch is taking, so that hand can't change freely.
    purged = [step.shares[0].victim for step in state.steps[:1] if step.effect == "purge"]
    return {*knowing, *state.open, *looked_at, *mixed, *purged}


def hidden_piles(state: MadState, knowing: Collection[Seat]) -> list[list[CardId]]:
    seen = _seen(state, knowing)
    return [pile for name, pile in (state.hands | {"stock": state.stock}).items() if name not in seen]


def choose_anew(state: MadState, knowing: Collection[Seat], dice: Dice) -> None:
    """Make what other seats have drawn or chosen in secret fit their new hands."""
    seen = _seen(state, knowing)
    if state.drawn and state.turn not in seen:
        state.drawn = state.hands[state.turn][0]
    left = {seat: list(hand) for seat, hand in state.hands.items() if seat not in seen}
    for ask in state.asks or ():
        if ask.answer and ask.answer.get("cards") and left.get(ask.source):
            ask.answer = {"cards": [left[ask.source].pop() for _ in ask.answer["cards"]]}
        elif ask.answer and ask.kind == "throw" and ask.seat not in knowing:
            ask.answer = {"throw": any_of(dice, THROWS)}


def agree(twin: MadTable, table: MadTable, mover: Seat, move: Move, knowing: Collection[Seat]) -> None:
    """Give the twin just what drawing until a card fits tells everybody: which of those cards fit.

    They are still other cards, and so is the rest of the stock.
    """
    if move["type"] != "draw" or (most := most_drawn(table.position)) == 1:
        return
    fits, stock = partial(can_play, table.position, mover), twin.state.stock
    places = [(pile, at) for pile in hidden_piles(twin.state, knowing) for at in range(len(pile))]
    for card in table.state.stock[::-1][:most]:
        _, top = places[-1]
        pile, at = next((pile, at) for pile, at in reversed(places) if fits(pile[at]) == fits(card))
        stock[top], pile[at] = pile[at], stock[top]
        places.pop()
        if fits(card):
            return
    if len(stock) < most:
        # The draw goes on into the pile, whose cards all have seen. The secret decides their new order.
        twin.state.secret = table.state.secret
