"""The card-on-card pairs that MAD's rules list, and which of them a game has reached."""

from games.engine import Seat
from games.engine.mad.cards import BA, CARDS, HOUSE_WILDS
from games.engine.mad.state import MadState

_PLAIN = ("number", "zu-toll", "mib", "wuell-einer")
_DRAWS = ("zieh-eine", "wollig")
_KINDS = dict.fromkeys(
    (*_PLAIN, *_DRAWS, "welche-seite", "gib-zwei", "du-nicht", "tauschen", "joker", *HOUSE_WILDS)
)
_UNLISTED = {
    "blitzableiter": (),
    "potz-blitz": (),
    "x-mal": _DRAWS,
    "na-gut": (*_PLAIN, *_DRAWS, "gib-zwei"),
    "hmpf": (*_PLAIN, *_DRAWS, "welche-seite"),
}
_UNDER_BSSSS = ("last-card", "joker", "madig", "dummer-fehler", "antijoker", "x-mal", "bssss", BA)
ANSWERING_CARDS = frozenset({*_UNLISTED, "bssss"})

RULE_PAIRS = frozenset(
    [f"{card}/{kind}" for card, unlisted in _UNLISTED.items() for kind in _KINDS if kind not in unlisted]
    + [f"bssss/{kind}" for kind in _UNDER_BSSSS]
)


def pairs_reached(state: MadState, seat: Seat, card: str) -> set[str]:
    """The pairs that decide what `card` does on the open chain."""
    if not state.window or not state.chain or state.chain[-1].seat == seat:
        return set()
    top = state.chain[-1]
    kinds = {
        CARDS[top.face].kind if top.face in CARDS else "",
        top.card,
        "last-card" if top.seat in state.emptied else "",
    }
    return {f"{card}/{kind}" for kind in kinds} & RULE_PAIRS
