"""MAD's kinds of card, by which the rulebook and a variant's differences speak of them."""

from collections.abc import Iterable

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import Variant
from games.engine.mad.cards import CARDS, Card
from games.engine.moves import CardId
from games.engine.shapes import SUITS

NUMBER = "number"
KIND_NAMES = {NUMBER: _("Number card")}
_ORDER = {card: position for position, card in enumerate(CARDS)}


def kind_of(variant: Variant, card: CardId) -> str:
    """Return the card without its colour. All ordinary numbers that have no effect are one kind."""
    if (row := variant.mad_rules.cards.get(card)) and row.new:
        return row.kind
    colour, _dash, rest = card.partition("-")
    return card if colour not in SUITS else NUMBER if rest.isdigit() else rest


def kinds(variant: Variant) -> dict[str, list[CardId]]:
    """Return the deck's cards by kind. New cards come first, since players know them least."""
    found: dict[str, list[CardId]] = {}
    rows = variant.mad_rules.cards
    for card in sorted(variant.deck, key=lambda card: _place(card, rows[card])):
        found.setdefault(kind_of(variant, card), []).append(card)
    return found


def features(variant: Variant) -> set[str]:
    """Return its kinds, and those whose options also hold for a new card or number with their effect."""
    effects = {variant.mad_rules.cards[card].effect for card in variant.deck}
    return {*kinds(variant), *(kind for kind in ("schpock", "bssss") if CARDS[kind].effect in effects)}


def _place(card: CardId, row: Card) -> tuple[int, ...]:
    """Sort the new cards first, and then the numbers that have an effect."""
    if not row.new:
        return 2, _ORDER[card]
    return (0,) if row.number is None else (1, row.number, _ORDER[card])


def changed_kinds(variant: Variant, base: Variant) -> list[str]:
    new, usual = _own_kinds(variant), _own_kinds(base)
    return [kind for kind in kinds(variant) if kind in new and new[kind] != usual.get(kind)]


def _own_kinds(variant: Variant) -> dict[str, object]:
    effects = {face: replace(each, points=None) for face, each in variant.numbers.items() if each.effect}
    return {**variant.new_cards, **effects}


def by_face(cards: Iterable[CardId]) -> dict[str, list[CardId]]:
    """Split the cards of one kind: the numbers by their face, and any other card by itself."""
    found: dict[str, list[CardId]] = {}
    for card in cards:
        colour, _dash, face = card.partition("-")
        found.setdefault(face if colour in SUITS and face.isdigit() else card, []).append(card)
    return dict(sorted(found.items())) if all(map(str.isdigit, found)) else found
