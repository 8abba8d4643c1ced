"""Sentences that name seats, and say "you" to the one who reads them."""

from collections.abc import Callable, Mapping

from games.engine import Json, Seat
from games.text.words import Names, listed, say_with


class Sentence:
    """A sentence in the third person, and a whole other one for each part that its reader can have in it.

    Each keyword is a key of the facts that holds a seat, or a list of seats. The first that holds the reader
    chooses the wording. For a list, `%(and_others)s` follows the "you": ", Ben and Cem", or nothing.
    """

    def __init__(self, about_others: str, /, **to_you: str) -> None:
        self.about_others = about_others
        self.to_you = {key.removesuffix("_"): wording for key, wording in to_you.items()}


Sentences = Mapping[str, str | Sentence]
"""A plain string names no seat."""


def tell(
    sentence: str | Sentence, facts: Json, names: Names, you: Seat | None, value_of: Callable[[str], object]
) -> str:
    """Translate a sentence for the seat `you`, or an onlooker, and ask `value_of` for each of its blanks."""
    if isinstance(sentence, str):
        return say_with(sentence, value_of)
    for key, wording in sentence.to_you.items() if you else ():
        seats = facts.get(key)
        if seats == you:
            seats = facts.get("seats", ())
        elif not (isinstance(seats, list) and you in seats):
            continue
        others = [names[seat] for seat in seats if seat != you] if "%(and_others)s" in wording else []
        return say_with(wording, _with_others(others, value_of))
    return say_with(sentence.about_others, value_of)


def _with_others(others: list[str], value_of: Callable[[str], object]) -> Callable[[str], object]:
    return lambda blank: listed(["", *others]) if blank == "and_others" else value_of(blank)


def mentions(facts: object, seat: Seat) -> bool:
    """Return whether the seat occurs in JSON data. If not, its words are the same as for an onlooker."""
    if isinstance(facts, dict):
        return seat in facts or mentions(list(facts.values()), seat)
    if isinstance(facts, list):
        return seat in facts or any(mentions(each, seat) for each in facts if isinstance(each, dict | list))
    return False
