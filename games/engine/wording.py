"""The words that an admin gives a variant or a new card."""

import unicodedata
from collections.abc import Iterator, Mapping

from games.engine.flaw import Flaw

LANGUAGES = ("en", "de")
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


def bad_words(place: str, words: Mapping[str, str], longest: int) -> Iterator[Flaw]:
    """The flaws of some words, which must be one line in each language, and in no other."""
    for language in words.keys() - LANGUAGES:
        yield Flaw(f"{place}.{language}", "not_one_of", {"choices": list(LANGUAGES)})
    for language in LANGUAGES:
        line = words.get(language, "")
        if not line.strip():
            yield Flaw(f"{place}.{language}", "missing")
        elif len(line) > longest:
            yield Flaw(f"{place}.{language}", "too_long", {"most": longest})
        elif any(unicodedata.category(char) in _UNPRINTABLE for char in line):
            yield Flaw(f"{place}.{language}", "not_one_line")
