"""What can be wrong with a variant, and the checks of a number and of an admin's words."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, field

LANGUAGES = ("en", "de")
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


class Flaw(Struct, frozen=True):
    """A fault of a variant. `code` is stable, and `details` fill its sentence in `games.text`."""

    place: str
    """The key at fault, as a path into the variant: `hand_size`, `deck.joker`, `new_cards.oha.amount`."""
    code: str
    details: dict[str, Any] = field(default_factory=dict)


def outside(place: str, value: int, least: int, most: int) -> list[Flaw]:
    return [] if least <= value <= most else [Flaw(place, "out_of_range", {"least": least, "most": most})]


def bad_words(place: str, words: Mapping[str, str], longest: int) -> Iterator[Flaw]:
    """The flaws of some words, which must be one line in at least one of the site's languages."""
    for language in words.keys() - LANGUAGES:
        yield Flaw(f"{place}.{language}", "not_one_of", {"choices": list(LANGUAGES)})
    if all(char.isspace() or unicodedata.category(char) == "Cf" for char in "".join(words.values())):
        yield Flaw(f"{place}.{LANGUAGES[0]}", "missing")
    for language in LANGUAGES:
        line = words.get(language, "")
        if len(line) > longest:
            yield Flaw(f"{place}.{language}", "too_long", {"most": longest})
        elif any(unicodedata.category(char) in _UNPRINTABLE for char in line):
            yield Flaw(f"{place}.{language}", "not_one_line")
