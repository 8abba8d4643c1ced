"""Twins of a table that differ in everything that some seats can't see."""

import random
from collections.abc import Collection

from games.bots.by_game import SKILLS
from games.engine import AnyTable, Json, Seat, load

_REVEALING = frozenset(
    {"purged", "counted", "left_over", "got_odd_card", "buried", "threw", "gambled", "flipped", "faced_up"}
    | {"turned_up", "deal_ended"}
)


def reveals(seen: Json) -> bool:
    """Whether the rules let this event, as a seat gets it, tell something that was hidden from that seat."""
    shows_cards = seen["type"] in ("drew", "dealt", "gave", "handed", "shown") and "cards" in seen
    return shows_cards or seen["type"] in _REVEALING


def twin(table: AnyTable, knowing: Collection[Seat], dice: random.Random) -> AnyTable:
    """A copy with another secret, in which the cards hidden from `knowing` have changed places."""
    copy = load(table.snapshot())
    state, skills = copy.state, SKILLS[table.variant.game]
    state.secret = dice.randbytes(32).hex()
    piles = skills.hidden_piles(state, knowing)
    places = [(pile, at) for pile in piles for at, card in enumerate(pile) if card]
    cards = [pile[at] for pile, at in places]
    dice.shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card
    skills.choose_anew(state, knowing, dice)
    return copy
