"""One variant's rulebook for one request: its contents, its names and its addresses."""

from games.engine import Json
from games.learn.rulebook import stories
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.examples import Example
from games.learn.rulebook.links import Links
from games.learn.rulebook.sources import Source
from games.text.variants import variant_title


class Rulebook:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.variant = variant = source.rules
        self.title = variant_title(variant)
        self.deck = Deck(variant)
        self.contents = self.deck.contents
        self.links = Links(source)

    def mention(self, kind: str) -> Json:
        """Return what a page needs to name a kind. A situation has no page, and so no `url`."""
        picture = self.contents.picture(kind)
        url = self.links.card(picture) if kind in self.contents.kinds else ""
        return {"kind": kind, "name": self.deck.name(kind), "picture": picture, "url": url}

    def story(self, example: Example) -> Json:
        return {"steps": stories.steps(example.verdict, self.deck), "lab": self.links.in_lab(example.case)}
