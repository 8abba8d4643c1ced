"""What is hidden from some seats in Shithead, for `simulation.secrecy`."""

from collections.abc import Collection
from typing import Any

from games.engine.moves import Dice, Seat
from games.engine.shithead.state import ShitheadState


def hidden_piles(state: ShitheadState, knowing: Collection[Seat]) -> list[list[Any]]:
    hands = [hand for seat, hand in state.hands.items() if seat not in knowing]
    return [*hands, state.stock, *state.down.values()]


def choose_anew(state: ShitheadState, knowing: Collection[Seat], dice: Dice) -> None:
    """Make the face-up cards that other seats have chosen fit their new hands."""
    if state.chosen:
        for seat in state.chosen.keys() - knowing:
            state.chosen[seat] = state.hands[seat][: len(state.chosen[seat])]
