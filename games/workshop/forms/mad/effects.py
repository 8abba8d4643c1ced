"""The effects and emblems of new cards, in plain words."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.mad import vocabulary
from games.text.cards import card_name

_CARDS = _("Cards")
_ROUNDS = _("Rounds")

EFFECTS = {
    "draw": (_("Victims draw cards"), _CARDS),
    "give": (_("Its player gives cards to the victims"), _CARDS),
    "collect": (_("Everybody gives cards to the victim"), _("Cards from each")),
    "skip": (_("Victims miss turns"), _("Turns")),
    "ban": (_("Victims may lay no specials"), _ROUNDS),
    "open": (_("Victims play with open cards"), None),
    "purge": (_("Victims trade their specials for new cards"), _("Times")),
    "demand": (_("The victim must make the wished colour"), _("Times")),
    "swap": (_("Its player swaps hands with the victim"), None),
    "mix": (_("Two players shuffle their hands together"), None),
    "rotate": (_("All hands move on"), _("Seats")),
    "steal": (_("Everybody draws blind from the next player"), _CARDS),
    "take": (_("Its player takes the cards beneath"), _CARDS),
    "spoil": (_("The cards beneath are voided and spoiled"), _CARDS),
    "direction": (_("Its player chooses the direction"), None),
    "wish": (_("It only wishes a colour"), None),
    "free": (_("Everybody may blitz the wished colour"), None),
    "end": (_("The game ends, and the most points lose"), None),
    "undo": (_("An action or a lasting effect is cancelled"), None),
    "revive": (_("Whoever is about to go out draws cards"), _CARDS),
    "recall": (_("The cards beneath are sent back"), _CARDS),
}
"""By the keys of the engine's `DESIGNS`: what it does, and what its amount counts."""

HITS = {
    "target": _("a player whom its player names"),
    "next": _("the next player"),
    "others": _("everybody but its player"),
}

EMBLEM_NAMES = {
    "anchor": _("Anchor"),
    "bomb": _("Bomb"),
    "cactus": _("Cactus"),
    "crown": _("Crown"),
    "ghost": _("Ghost"),
    "hammer": _("Hammer"),
    "heart": _("Heart"),
    "magnet": _("Magnet"),
    "moon": _("Moon"),
    "mushroom": _("Mushroom"),
    "pretzel": _("Pretzel"),
    "rocket": _("Rocket"),
    "skull": _("Skull"),
    "snail": _("Snail"),
    "sun": _("Sun"),
    "tornado": _("Tornado"),
}


def defences(effect: str) -> str:
    """Say what "Can be defended" means for a card with this effect, or nothing if it hits nobody."""
    takes = vocabulary.EFFECTS[effect]
    working = {"verteidiger": takes.verteidiger, "whys": takes.whys == "forward", "hmpf": takes.hmpf}
    cards = [card_name(card) for card, works in working.items() if works]
    if takes.verteidiger:
        cards.append(gettext("the same card"))
    return gettext("Its victims may answer with: %(cards)s.") % {"cards": ", ".join(cards)} if cards else ""
