"""A variant's cards by kind, its preset and its options. Only this module reads the engine's rows."""

import json
from functools import cached_property

import msgspec
from django.utils.translation import gettext

from games.engine import PRESETS, Json, Variant
from games.engine.mad.cards import CARDS
from games.engine.moves import CardId
from games.engine.shapes import SUITS
from games.formats.cases.format import Case
from games.formats.cases.position import set_up
from games.learn.rulebook.texts.cards import SITUATIONS
from games.services import variants
from games.text import card_name, new_card_names, variant_texts
from games.text.words import in_active_language

NUMBER = "number"
PLAYERS = {
    name[0]: name for name in ("Ada", "Ben", "Cem", "Dana", "Emil", "Finn", "Greta", "Hugo", "Ida", "Jo")
}
"""Each name begins with the seat's letter, which is what links and cases use."""
_ORDER = {card: position for position, card in enumerate(CARDS)}


def preset_of(variant: Variant) -> Variant:
    """What it is compared with: the preset that it was made from, or that it is."""
    return PRESETS.get(variant.based_on or variant.name) or first_preset(variant.game)


def first_preset(game: str) -> Variant:
    return next(preset for preset in PRESETS.values() if preset.game == game)


def title_of(variant: Variant) -> str:
    return variant_texts(variant)["title"]


def options_of(variant: Variant) -> Json:
    """Every option, with the defaults spelt out."""
    table = set_up(Case(variant=variant.name, seats="A B", supply=1), variant)
    return msgspec.structs.asdict(table.options)  # type: ignore[attr-defined]


def kind_of(card: CardId) -> str:
    """Cards that differ only in their colour, and MAD's ordinary numbers, share a page."""
    colour, _dash, rest = card.partition("-")
    return card if colour not in SUITS else NUMBER if rest.isdigit() else rest


def is_number(card: CardId) -> bool:
    """The card-on-card rules treat the three odd ones as numbers too."""
    return card in CARDS and not CARDS[card].special


def is_usual(variant: Variant, rank: CardId) -> bool:
    """Whether a rank of Shithead plays as in the first preset."""
    rules, usual = variant.shithead_rules(), first_preset("shithead").shithead_rules()
    switches = ("strict_lower", "burn_beats_lower", "invisible_breaks_row", "no_special_finish")
    same = all(getattr(rules.options, name) == getattr(usual.options, name) for name in switches)
    return same and rules.ranks[rank] == usual.ranks[rank]


def _in_order(variant: Variant) -> list[CardId]:
    """A variant's new cards come first, since its players know them least."""
    if variant.game == "shithead":
        return sorted(variant.deck, key=variant.shithead_rules().height)
    return sorted(variant.deck, key=lambda card: _ORDER.get(card, -1))


class Deck:
    """Its words are in the language that is active when they are first asked for."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.kinds: dict[str, list[CardId]] = {}
        for card in _in_order(variant):
            self.kinds.setdefault(kind_of(card), []).append(card)

    @cached_property
    def cards(self) -> Json:
        """By id: name, text, copies and points."""
        return variants.cards(self.variant)

    @cached_property
    def names(self) -> dict[str, str]:
        return PLAYERS | new_card_names(self.variant)

    @property
    def art(self) -> str:
        """JSON for a page's `data-deck`, from which its script draws the cards."""
        return json.dumps({card: {"art": each["art"]} for card, each in self.cards.items() if each["art"]})

    def name(self, card: str) -> str:
        """Of a card, a kind or a situation."""
        if card in self.cards:
            return str(self.cards[card]["name"])
        if new := self.variant.new_cards.get(card):
            return in_active_language(new.name)
        if card in SITUATIONS:
            return gettext(SITUATIONS[card])
        return gettext("Number card") if card == NUMBER else card_name(card)

    def picture(self, kind: str) -> CardId:
        """A situation shows as the number that its example lays."""
        return self.kinds[kind][0] if kind in self.kinds else "red-5"

    def copies(self, kind: str) -> int:
        return sum(self.cards[card]["copies"] for card in self.kinds[kind])
