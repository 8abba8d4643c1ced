"""The editor of each game. The templates and the script for its cards are named after the game too."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict
from django_stubs_ext import StrOrPromise

from games.workshop.edition import Edition
from games.workshop.forms import shithead
from games.workshop.forms.mad import deck, new_cards, numbers
from games.workshop.forms.part import Part


@dataclass(frozen=True, kw_only=True)
class GameForms:
    card_parts: dict[str, Callable[[Edition, QueryDict | None], Part]]
    """By name, in the order in which they write. One must be the `deck`."""
    hand_size_help: StrOrPromise
    as_saved: Callable[[Edition], Edition] = lambda edition: edition
    """Puts the cards of an imported file as the parts would save them."""


BY_GAME = {
    "mad": GameForms(
        card_parts={"deck": deck.DeckForm, "numbers": numbers.NumbersForm, "new_cards": new_cards.NewCards},
        hand_size_help=deck.HAND_SIZE_HELP,
    ),
    "shithead": GameForms(
        card_parts={"deck": shithead.RanksForm},
        hand_size_help=shithead.HAND_SIZE_HELP,
        as_saved=shithead.with_ranks_spelt_out,
    ),
}
