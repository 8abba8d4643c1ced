"""Keeping what a player wrote from reordering the sentence round it. `games/isolation.js` does the same."""

import re

FIRST_STRONG_ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"

_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""Embeddings, overrides and isolates. One that is unpaired reaches beyond any wrapping."""
_BREAKS = re.compile("[\n\r\x1c-\x1e\x85\u2028\u2029]")
"""A new paragraph ends an isolate."""
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def isolated(text: str) -> str:
    """Return `text` for use inside a sentence, in plain text or a page. Most texts stay the same."""
    text = _BREAKS.sub(" ", without_controls(text))
    return f"{FIRST_STRONG_ISOLATE}{text}{END_OF_ISOLATE}" if _RIGHT_TO_LEFT.search(text) else text
