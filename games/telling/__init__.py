"""The games in words, in the active language. The sentences are plain text, never markup."""

from games.telling.cards import card_name, card_texts
from games.telling.events import tell_event
from games.telling.refusals import refusal_text
from games.telling.table import tell_table
from games.telling.variants import variant_texts

__all__ = ["card_name", "card_texts", "refusal_text", "tell_event", "tell_table", "variant_texts"]
