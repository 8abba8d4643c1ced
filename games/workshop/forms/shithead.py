"""The part of the editor that only Shithead has: its ranks."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine import Json, Rank
from games.engine.shithead.cards import POWERS, RANKS
from games.engine.shithead.checks import HIGHEST_VALUE
from games.text.cards import card_texts
from games.workshop.edition import Edition
from games.workshop.forms.part import CopiesField, PartForm

HAND_SIZE_HELP = _("Hands are refilled to so many cards. Those on the table come on top.")
POWER_TEXTS = {
    "always": (_("Always fits"), _("It goes on any card.")),
    "reset": (_("Resets"), _("Any card goes on it.")),
    "burns": (_("Burns"), _("The pile leaves the game, and its player starts a new one.")),
    "again": (_("Play again"), _("Its player lays another card.")),
    "invisible": (_("Invisible"), _("The card beneath is still the one to beat.")),
    "lower": (_("Lower"), _("The next card must be lower, or equal unless “lower” is strict.")),
    "skip": (_("Skips"), _("One player misses a turn for each such card laid.")),
    "reverse": (_("Reverses"), _("The direction of play turns round.")),
    "pickup": (_("Forces a pick-up"), _("The next player takes the pile, unless they pass that on.")),
    "mirror": (_("Mirror"), _("It has the value and the powers of the card beneath.")),
    "wild": (_("Wild"), _("It is laid as any other rank, alone or along with that rank.")),
}


def with_ranks_spelt_out(edition: Edition) -> Edition:
    rules = edition.rules
    return edition.with_rules(ranks={card: RANKS[card] for card in rules.deck} | rules.ranks)


class RanksForm(PartForm):
    """A block for every rank. One with no copies is left out of the deck, and keeps its powers for later."""

    prefix = "ranks"

    def load(self, edition: Edition) -> None:
        every = edition.with_rules(deck=dict.fromkeys(RANKS, 1)).rules
        self._names = {card: texts["name"] for card, texts in card_texts(every).items()}
        for card, rank in (RANKS | edition.rules.ranks).items():
            self._add(card, "copies", gettext("Copies"), CopiesField(), edition.rules.deck.get(card, 0))
            value = forms.IntegerField(min_value=1, max_value=HIGHEST_VALUE)
            self._add(card, "value", gettext("Value"), value, rank.value)
            for power in POWERS:
                tick = forms.BooleanField(required=False)
                self._add(card, power, str(POWER_TEXTS[power][0]), tick, getattr(rank, power))

    def _add(self, card: str, key: str, label: str, field: forms.Field, initial: object) -> None:
        field.label = gettext("Rank %(rank)s: %(what)s") % {"rank": self._names[card], "what": label}
        field.widget.attrs["aria-label"] = field.label
        self.fields[f"{card}_{key}"], self.initial[f"{card}_{key}"] = field, initial

    def write(self, edition: Edition) -> Edition:
        data = self.cleaned_data
        deck = {card: data[f"{card}_copies"] for card in RANKS if data[f"{card}_copies"]}
        ranks = {card: Rank(**{key: data[f"{card}_{key}"] for key in ("value", *POWERS)}) for card in RANKS}
        kept = {card: rank for card, rank in ranks.items() if card in deck or rank != RANKS[card]}
        return edition.with_rules(deck=deck, ranks=kept)

    def field_name(self, place: str) -> str:
        match place.split("."):
            case ["deck", card] if card in RANKS:
                return f"{card}_copies"
            case ["ranks", card, "value"] if card in RANKS:
                return f"{card}_value"
            case ["ranks", card] if card in RANKS:
                ticked = (f"{card}_{power}" for power in reversed(POWERS))
                return next((name for name in ticked if self[name].value()), f"{card}_copies")
        return ""

    def blocks(self) -> Iterator[Json]:
        for card in RANKS:
            ticks = [(self[f"{card}_{power}"], *POWER_TEXTS[power]) for power in POWERS]
            yield {
                "card": card,
                "name": self._names[card],
                "copies": self[f"{card}_copies"],
                "value": self[f"{card}_value"],
                "ticks": ticks,
                "powers": [name for tick, name, _text in ticks if tick.value()],
                "faulty": any(tick.errors for tick, _name, _text in ticks),
            }
