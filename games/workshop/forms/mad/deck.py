"""The copies of MAD's cards."""

from collections.abc import Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from games.engine import PRESETS, Json
from games.engine.mad.cards import CARDS, HOUSE_WILDS
from games.engine.shapes import SUITS
from games.text.cards import card_name, card_texts
from games.text.words import word
from games.workshop.edition import Edition
from games.workshop.forms.part import CopiesField, Description, PartForm, value_text

HAND_SIZE_HELP = gettext_lazy("The cards that each player is dealt into their hand.")
_SUITED = [card.removeprefix(f"{SUITS[0]}-") for card, row in CARDS.items() if row.colour == SUITS[0]]
_ODD = [card for card, row in CARDS.items() if row.colour not in SUITS and not row.wild]
_BOXED_WILDS = [card for card, row in CARDS.items() if row.wild and card not in HOUSE_WILDS]


class DeckForm(PartForm):
    prefix = "deck"

    def load(self, edition: Edition) -> None:
        every_card = replace(PRESETS["mad"], deck=dict.fromkeys(CARDS, 1))
        self._texts = card_texts(every_card.with_options(**edition.rules.options))
        for card in CARDS:
            self.fields[card] = CopiesField(label=self._texts[card]["name"])
            self.initial[card] = edition.rules.deck.get(card, 0)

    def write(self, edition: Edition) -> Edition:
        return edition.with_rules(deck={card: copies for card, copies in self.cleaned_data.items() if copies})

    def describe(self) -> Description:
        for field in self:
            yield field.html_name, (_("Copies of %(card)s") % {"card": field.label}, value_text(field))

    def colours(self) -> list[str]:
        return [capfirst(word(colour)) for colour in SUITS]

    def suited(self) -> Iterator[Json]:
        """Yields a row for each card that comes in four colours."""
        for kind in _SUITED:
            yield {
                "name": kind if kind.isdigit() else card_name(kind),
                "text": "" if kind.isdigit() else self._texts[f"{SUITS[0]}-{kind}"]["text"],
                "fields": [self[f"{colour}-{kind}"] for colour in SUITS],
            }

    def groups(self) -> Iterator[Json]:
        titles = (_("Odd numbers out"), _("Wilds from the box"), _("House cards"))
        for title, cards in zip(titles, (_ODD, _BOXED_WILDS, HOUSE_WILDS), strict=True):
            yield {"title": title, "cards": [(self[card], self._texts[card]["text"]) for card in cards]}
