"""Twins of a table that differ in everything that some seats can't see."""

import random
from collections.abc import Collection
from typing import Any

from games.engine import AnyTable, Json, Seat, load
from games.engine.mad.state import MadState
from games.engine.shapes import THROWS
from games.engine.shithead.state import ShitheadState

_REVEALING = frozenset(
    {"purged", "counted", "left_over", "got_odd_card", "buried", "threw", "gambled", "flipped", "faced_up"}
)


def reveals(seen: Json) -> bool:
    """Whether the rules let this event, as a seat gets it, tell something that was hidden from that seat."""
    return seen["type"] in _REVEALING or (
        seen["type"] in ("drew", "dealt", "gave", "handed", "shown") and "cards" in seen
    )


def twin(table: AnyTable, knowing: Collection[Seat], dice: random.Random) -> AnyTable:
    """A copy with another secret, in which the cards hidden from `knowing` have changed places."""
    copy = load(table.snapshot())
    state = copy.state
    state.secret = dice.randbytes(32).hex()
    seen = set(knowing)
    if isinstance(state, MadState):
        seen |= set(state.open) | _looked_at(state, knowing)
        # All have been told how many specials Du Arsch is taking, so that hand can't change freely.
        seen |= {step.shares[0].victim for step in state.steps[:1] if step.effect == "purge"}
    piles: list[list[Any]] = [hand for seat, hand in state.hands.items() if seat not in seen]
    piles += [] if "stock" in seen else [state.stock]
    piles += list(state.down.values()) if isinstance(state, ShitheadState) else []
    places = [(pile, at) for pile in piles for at, card in enumerate(pile) if card]
    cards = [pile[at] for pile, at in places]
    dice.shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card
    if isinstance(state, MadState):
        _choose_anew(state, seen, knowing, dice)
    elif state.chosen:
        state.chosen |= {seat: state.hands[seat][:3] for seat in state.chosen if seat not in seen}
    return copy


def _looked_at(state: MadState, seats: Collection[Seat]) -> set[str]:
    sources = {ask.source for ask in state.asks or () if ask.seat in seats and ask.looking}
    return sources | set(state.steps[0].seats if "mix" in sources else ())


def _choose_anew(state: MadState, seen: set[str], knowing: Collection[Seat], dice: random.Random) -> None:
    """What other seats have drawn or chosen in secret must fit their new hands."""
    if state.drawn and state.turn not in seen:
        state.drawn = state.hands[state.turn][0]
    left = {seat: list(hand) for seat, hand in state.hands.items() if seat not in seen}
    for ask in state.asks or ():
        if ask.answer and ask.answer.get("cards") and left.get(ask.source):
            ask.answer = {"cards": [left[ask.source].pop() for _ in ask.answer["cards"]]}
        elif ask.answer and ask.kind == "throw" and ask.seat not in knowing:
            ask.answer = {"throw": dice.choice(THROWS)}
