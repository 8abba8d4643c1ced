"""MAD's kinds of card, by which the rulebook and a variant's differences speak of them."""

from django.utils.translation import gettext_noop as _

from games.engine import Variant
from games.engine.mad.cards import CARDS
from games.engine.moves import CardId
from games.engine.shapes import SUITS

NUMBER = "number"
KIND_NAMES = {NUMBER: _("Number card")}
_ORDER = {card: position for position, card in enumerate(CARDS)}


def kind_of(card: CardId) -> str:
    """Return the card without its colour. All ordinary numbers are one kind."""
    colour, _dash, rest = card.partition("-")
    return card if colour not in SUITS else NUMBER if rest.isdigit() else rest


def kinds(variant: Variant) -> dict[str, list[CardId]]:
    """Return the deck's cards by kind. New cards come first, since players know them least."""
    found: dict[str, list[CardId]] = {}
    for card in sorted(variant.deck, key=lambda card: _ORDER.get(card, -1)):
        found.setdefault(kind_of(card), []).append(card)
    return found


def changed_kinds(variant: Variant, base: Variant) -> list[str]:
    new = variant.new_cards
    return [kind for kind in kinds(variant) if kind in new and new[kind] != base.new_cards.get(kind)]
