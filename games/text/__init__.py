"""The games in words, in the active language. The sentences are plain text, never markup."""

from games.text.cards import card_art, card_name, card_texts, new_card_names
from games.text.events import tell_event
from games.text.flaws import flaw_text
from games.text.refusals import refusal_text
from games.text.table import tell_table
from games.text.variants import variant_texts

__all__ = [
    "card_art",
    "card_name",
    "card_texts",
    "flaw_text",
    "new_card_names",
    "refusal_text",
    "tell_event",
    "tell_table",
    "variant_texts",
]
