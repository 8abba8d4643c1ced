"""Searching one variant's cards, card-on-card rules and chapters."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext

from games.engine import Json
from games.formats.cases.format import Case
from games.learn.rulebook.card_on_card import row_text
from games.learn.rulebook.overview import paragraphs
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.texts import VERBS

LONGEST_QUERY = 200
_LEAST_ACROSS_WORDS = 5
"""A word of so many letters is also found where the text has it in two."""


def folded(text: str) -> list[str]:
    """Return the words. "Wüll", "wull" and "wuell" are the same, and so are "X-Mal" and "xmal"."""
    bare = re.sub(r"[^\w\s&*]", "", unicodedata.normalize("NFKD", re.sub("[,+/]", " ", text.casefold())))
    return re.sub("([aou])e", r"\1", bare).split()


@dataclass(frozen=True)
class Query:
    """What was typed: the kinds of card that it names, and its other words."""

    kinds: list[str]
    words: list[str]

    @classmethod
    def read(cls, text: str, names: dict[str, str]) -> "Query":
        """Take the longest name at each word. `names` has the kinds by their folded names, without spaces."""
        query, rest = cls([], []), folded(text)
        while rest:
            length = next((n for n in range(len(rest), 0, -1) if "".join(rest[:n]) in names), 0)
            if length:
                query.kinds.append(names["".join(rest[:length])])
            else:
                query.words.append(rest[0])
            rest = rest[length or 1 :]
        return query

    @property
    def names_several(self) -> bool:
        """If so, it asks how these cards meet. Its other words, such as "and" or "against", don't count."""
        return len(self.kinds) > 1

    def has_words_in(self, text: str) -> bool:
        words = folded(text)
        spaced, joined = " ".join(words), "".join(words)
        return all(word in (joined if len(word) >= _LEAST_ACROSS_WORDS else spaced) for word in self.words)


class Search:
    def __init__(self, rulebook: Rulebook, text: str) -> None:
        self.rulebook, self.contents, self.deck = rulebook, rulebook.contents, rulebook.deck
        kinds = self.contents.kinds
        self._names = {"".join(folded(self.deck.name(card))): kind for kind in kinds for card in kinds[kind]}
        self._names |= {"".join(folded(self.deck.name(kind))): kind for kind in kinds}
        self.query = Query.read(text, self._names)

    def cards(self) -> Iterator[Json]:
        """Yield the named cards first, in the order in which they were typed."""
        for kind in dict.fromkeys([*self.query.kinds, *self.contents.kinds]):
            name, text = self.deck.name(kind), self.deck.cards[self.contents.picture(kind)]["text"]
            named = kind in self.query.kinds
            if (
                named
                if self.query.names_several
                else self._fits(f"{name} {text} {self._page_text(kind)}", kind)
            ):
                yield self.rulebook.mention(kind) | {"text": text}

    def meetings(self) -> Iterator[Json]:
        wanted = Counter(self.query.kinds)
        for upper, beneath, verb, text, case in self._every_meeting():
            names = {"upper": self.deck.name(upper), "beneath": self.deck.name(beneath)}
            title = gettext("%(upper)s on %(beneath)s") % names
            if self.query.names_several:
                found = Counter([upper, beneath]) <= wanted
            else:
                found = bool(text) and self._fits(f"{title} {text}", upper, beneath)
            if found:
                picture, lab = self.contents.picture(upper), self.rulebook.links.in_lab(case)
                yield {"title": title, "picture": picture, "verb": verb, "text": text, "lab": lab}

    def passages(self) -> Iterator[Json]:
        contents = self.contents
        parts = [
            (chapter.name, gettext(chapter.title), written)
            for chapter, written in contents.chapters.items()
            if contents.has(chapter.needs)
        ]
        decided = gettext("What this site decided where the written rules are open")
        for anchor, title, written in [*parts, ("open-questions", decided, contents.open_questions)]:
            for text in paragraphs(contents, written):
                if self._fits(f"{title} {text}"):
                    yield {"title": title, "text": text, "url": f"{self.rulebook.links.home}#{anchor}"}

    def _every_meeting(self) -> Iterator[tuple[str, str, str, str, Case]]:
        """Yield the written rules, and then whatever else the engine lets go on a card."""
        written = {(row.upper, row.beneath) for row in self.contents.rows}
        for row in self.contents.rows:
            yield row.upper, row.beneath, "", row_text(self.rulebook, row), row.examples[0].case
        for pair in self.contents.pairs:
            if (pair.upper, pair.beneath) not in written:
                verb, text = gettext(VERBS[pair.verb]), self.contents.pair_text(pair)
                yield pair.upper, pair.beneath, verb, text, pair.case

    def _page_text(self, kind: str) -> str:
        return str(self.contents.card_details(kind).get("text", ""))

    def _fits(self, text: str, *about: str) -> bool:
        """Whether the text has all the words, and each named card is what it is about or is named in it."""
        if not self.query.has_words_in(text):
            return False
        return all(kind in about or self._mentions(text, kind) for kind in self.query.kinds)

    def _mentions(self, text: str, kind: str) -> bool:
        return f" {' '.join(folded(self.deck.name(kind)))} " in f" {' '.join(folded(text))} "


def search(rulebook: Rulebook, text: str) -> Json:
    found = Search(rulebook, text[:LONGEST_QUERY])
    if not (found.query.kinds or found.query.words):
        return {"count": 0}
    results = {
        "cards": list(found.cards()),
        "meetings": list(found.meetings()),
        "passages": list(found.passages()),
    }
    return results | {"count": sum(map(len, results.values())), "names_several": found.query.names_several}
