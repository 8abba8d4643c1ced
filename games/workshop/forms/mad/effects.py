"""What the form of a new card offers, in plain words."""

from collections.abc import Iterable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.mad import vocabulary
from games.text.cards import card_name
from games.text.mad.effects import WORDS


def effect_choices(effects: Iterable[str]) -> list[tuple[str, str]]:
    return [(effect, gettext(WORDS[effect].label)) for effect in effects]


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
    cards = [card_name(card) for card in takes.defences]
    if takes.verteidiger:
        cards.append(gettext("the same card"))
    return gettext("Its victims may answer with: %(cards)s.") % {"cards": ", ".join(cards)} if cards else ""
