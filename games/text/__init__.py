"""The games in words, in the active language. The sentences are plain text, never markup."""

from games.text.cards import card_art, card_name, card_texts, new_card_names
from games.text.events import event_text
from games.text.flaws import flaw_text
from games.text.refusals import refusal_text
from games.text.table import table_with_texts
from games.text.variants import variant_texts

__all__ = [
    "card_art",
    "card_name",
    "card_texts",
    "event_text",
    "flaw_text",
    "new_card_names",
    "refusal_text",
    "table_with_texts",
    "variant_texts",
]
