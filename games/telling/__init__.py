"""The games in words, in the active language. The sentences are plain text, never markup."""

from games.telling.cards import card_art, card_name, card_texts, new_card_names
from games.telling.events import tell_event
from games.telling.flaws import flaw_text
from games.telling.refusals import refusal_text
from games.telling.table import tell_table
from games.telling.variants import variant_texts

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
