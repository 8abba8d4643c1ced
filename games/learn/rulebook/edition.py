"""One variant's rulebook for one request: its facts, its words and its addresses."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Variant
from games.learn.rulebook import stories
from games.learn.rulebook.book import Row, book_of
from games.learn.rulebook.deck import Deck, title_of
from games.learn.rulebook.differences import tell_option
from games.learn.rulebook.examples import Example, role_of
from games.learn.rulebook.links import Links
from games.learn.rulebook.pairs import Pair
from games.learn.rulebook.texts.roles import tell_role
from games.text.words import say


class Edition:
    def __init__(self, variant: Variant, game_id: int | None = None) -> None:
        self.variant = variant
        self.game_id = game_id
        self.title = title_of(variant)
        self.book = book_of(variant)
        self.deck = Deck(variant)
        self.links = Links(variant, game_id)

    def mention(self, kind: str) -> Json:
        """What a page needs to name a kind. A situation has no page."""
        picture = self.deck.picture(kind)
        url = self.links.card(picture) if kind in self.deck.kinds else ""
        return {"kind": kind, "name": self.deck.name(kind), "picture": picture, "url": url}

    def option(self, name: str) -> str:
        return tell_option(self.variant.game, name, self.book.options[name])

    def story(self, example: Example) -> Json:
        return {"steps": stories.tell(example.verdict, self.deck), "lab": self.links.in_lab(example.case)}

    def tell_row(self, row: Row) -> str:
        """Where the variant overrules the text, the engine's own account stands in."""
        if row.holds:
            return gettext(row.rule.text)
        entry = next(example for example in row.examples if not example.holds).laying(row.upper)
        if entry.refusal:
            return stories.why_refused(entry.refusal, self.deck)
        return tell_role(role_of(entry), row.beneath, pending=True)

    def tell_pair(self, pair: Pair) -> str:
        row = self.book.row_for(pair.upper, pair.beneath)
        if row and row.holds and pair.role in row.rule.roles.split():
            return gettext(row.rule.text)
        told = tell_role(pair.role, pair.beneath, pending=pair.pending)
        if pair.in_its_own_chain:
            return say(_("Only in a chain that its own kind began: %(what)s"), what=told)
        if pair.upper == pair.beneath and self.deck.copies(pair.upper) == 1:
            return say(_("Only with Ba as the second one: %(what)s"), what=told)
        return told
