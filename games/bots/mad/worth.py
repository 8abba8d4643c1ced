"""What each effect is worth to a computer player, and to standing orders. The unit is a card."""

from collections.abc import Callable

from msgspec import Struct

ATTACKS = ("small_attack", "big_attack")
AIMED = (*ATTACKS, "hand", "last_card")
"""A last card can be an attack, which then comes back on its player."""


class Worth(Struct, frozen=True, kw_only=True):
    reserve: float = 0
    """What it is worth to hold a wild with this effect for later."""
    nuisance: float = 0
    """What its victim suffers beside cards, for each turn, round or card of the amount."""
    brings_cards: bool = False
    """Its victim gets cards against its will."""
    hinders: bool = False
    """Its victim gets no more cards, but is worse off."""
    trades_hand: bool = False
    redeals: bool = False
    """Some cards of a hand that it hits become others."""
    grows: bool = False
    """It weighs as many times more as X-Mal's number says."""
    backfires: bool = False
    """It can harm the seat that starts it."""
    stops: bool = False
    """As a blitz, it stops an attack or a Joker."""
    own_kind_helps_in: tuple[str, ...] = ()
    """The situations of `AtOnce` in which a second copy is a defence."""


_HAND = ("hand",)

WORTH = {
    "number": Worth(),
    # An attack is best kept for a rival who is nearly out. Wollig answers Wollig too.
    "draw": Worth(reserve=0.5, brings_cards=True, grows=True, own_kind_helps_in=ATTACKS),
    # It takes two more cards with it.
    "give": Worth(reserve=1.5, brings_cards=True, grows=True, own_kind_helps_in=ATTACKS),
    "collect": Worth(reserve=1.0, brings_cards=True, grows=True, backfires=True, own_kind_helps_in=ATTACKS),
    "skip": Worth(nuisance=0.6, hinders=True, grows=True, own_kind_helps_in=("small_attack",)),
    # A round in which it can neither defend nor wish.
    "ban": Worth(nuisance=0.5, hinders=True, grows=True),
    "open": Worth(nuisance=0.4, hinders=True, own_kind_helps_in=_HAND),
    "purge": Worth(hinders=True, redeals=True, own_kind_helps_in=_HAND),
    # It draws until it can make a rare colour, or spends a wild.
    "demand": Worth(reserve=0.7, nuisance=1.5, hinders=True, grows=True, own_kind_helps_in=("small_attack",)),
    # These three are a way out of a bad hand.
    "swap": Worth(reserve=1.0, trades_hand=True, redeals=True, backfires=True, own_kind_helps_in=_HAND),
    "mix": Worth(reserve=0.6, trades_hand=True, redeals=True, backfires=True, own_kind_helps_in=_HAND),
    "rotate": Worth(reserve=0.6, trades_hand=True, redeals=True, backfires=True, own_kind_helps_in=_HAND),
    "steal": Worth(redeals=True, grows=True, backfires=True),
    "take": Worth(grows=True, backfires=True),
    "spoil": Worth(reserve=0.4, backfires=True, stops=True),
    "direction": Worth(),
    "wish": Worth(),
    "free": Worth(),
    "end": Worth(reserve=2.0, backfires=True, own_kind_helps_in=("joker",)),
    "undo": Worth(reserve=0.5, stops=True),
    "revive": Worth(reserve=0.8),
    # It owes a green card.
    "recall": Worth(reserve=0.3, nuisance=0.3, brings_cards=True, stops=True),
}
"""By the keys of the engine's `EFFECTS`."""


def effects_that(applies: Callable[[Worth], object]) -> tuple[str, ...]:
    return tuple(effect for effect, worth in WORTH.items() if applies(worth))
