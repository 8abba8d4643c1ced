"""What an action can be, and which answers it takes. Answers read this table, never a card's name."""

from functools import partial
from typing import Literal

from msgspec import Struct


class Effect(Struct, frozen=True, kw_only=True):
    reflect: Literal["reflect", "cancel"] | None = None
    """What Verteidiger does to it."""
    forward: bool = False
    """Whys hands it to the next seat."""
    mirror: bool = False
    """Hmpf makes it hit the attacker too."""
    redirect: Literal["redirect", "hand_over", "send", "rewish"] | None = None
    """Blitzableiter names a new victim, who takes the card, who goes on, or a new wish."""
    add: Literal["more", "another", "raise", "extend"] | None = None
    """Potz Blitz adds a point, a victim, one to the number, or a second wish."""
    times: bool = False
    pick: Literal["cards", "direction", "demand", "nothing"] | None = None
    """What Na gut's player gets to choose."""
    self_aim: bool = False
    """A seat may name itself as the victim."""
    everybody: bool = False
    """It hits every seat but the attacker."""
    voids: bool = False
    """The cards beneath it count as not laid."""
    quiet: bool = False
    """It hits nobody and moves no card, so that a late blitz can still answer it."""


# What most effects that move cards take, and what those take that also have a victim.
_on_cards = partial(Effect, reflect="cancel", add="more", times=True, pick="cards")
_attack = partial(_on_cards, reflect="reflect", forward=True, mirror=True, redirect="redirect")

EFFECTS: dict[str, Effect] = {
    "number": Effect(redirect="send", add="raise", times=True, quiet=True),
    "wish": Effect(redirect="send", times=True, quiet=True),
    "free": Effect(redirect="send", times=True, quiet=True),
    "direction": Effect(redirect="send", add="more", times=True, pick="direction", quiet=True),
    "draw": _attack(),
    "revive": _attack(pick=None),
    "give": _attack(),
    "collect": _attack(),
    "skip": _attack(pick="nothing"),
    "demand": _attack(pick="demand"),
    "purge": _attack(add="another"),
    "open": _attack(add="another", times=False, pick=None),
    "ban": _attack(reflect=None, add="another", pick=None),
    "swap": _attack(reflect="cancel", add="another", self_aim=True),
    "mix": _attack(reflect="cancel", add="another", self_aim=True),
    "recall": _attack(reflect="cancel", self_aim=True, voids=True),
    "rotate": _on_cards(everybody=True),
    "steal": _on_cards(everybody=True),
    "take": _on_cards(redirect="hand_over", self_aim=True),
    "spoil": _on_cards(voids=True),
    "undo": Effect(reflect="cancel", redirect="rewish", add="extend"),
    "end": Effect(reflect="cancel", everybody=True),
}
