"""The names of a variant's cards, and of the players in its examples."""

import json
from functools import cached_property

from django.utils.translation import gettext

from games.engine import Json, Variant
from games.learn.rulebook.by_game import contents_of
from games.services import descriptions
from games.text.cards import kind_name, new_card_names

PLAYERS = {
    name[0]: name for name in ("Ada", "Ben", "Cem", "Dana", "Emil", "Finn", "Greta", "Hugo", "Ida", "Jo")
}
"""Each name begins with the seat's letter, which is what links and cases use."""


class Deck:
    """A variant's cards in words, in the language that is active when they are first asked for."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.contents = contents_of(variant)

    @cached_property
    def cards(self) -> Json:
        """By id: name, text, copies and points."""
        return descriptions.cards(self.variant)

    @cached_property
    def names(self) -> dict[str, str]:
        return PLAYERS | new_card_names(self.variant)

    @property
    def art(self) -> str:
        """JSON for a page's `data-deck`, from which its script draws the cards."""
        return json.dumps({card: {"art": each["art"]} for card, each in self.cards.items() if each["art"]})

    def name(self, card: str) -> str:
        """Return the name of a card, a kind or a situation."""
        if card in self.cards:
            return str(self.cards[card]["name"])
        if name := self.contents.situation_names.get(card):
            return gettext(name)
        return kind_name(self.variant, card)
