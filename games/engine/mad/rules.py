"""A variant of MAD as a game uses it: its options, its cards, and the sets that `candidates` sieves with."""

from collections.abc import Callable, Collection

from games.engine.mad.cards import BA, BEAST, DEFENCES, Card, Rows
from games.engine.mad.options import Options
from games.engine.moves import CardId
from games.engine.shapes import COLOURS


class Rules:
    def __init__(self, options: Options, deck: Collection[CardId], cards: Rows) -> None:
        self.options = options
        self.cards = cards
        self.faces_of_ba = (BA, *(face for face in deck if face != BA))
        self.known = frozenset(cards)
        self.specials = self._all(lambda card: card.special)
        self.numbers = self.known - self.specials
        self.blitzes = self._all(lambda card: card.blitz) | {BEAST}
        """Those that can start an action out of turn, whatever their colour."""
        self.blitzes_and_answers = self.blitzes | self._all(lambda card: card.answer not in (None, *DEFENCES))
        self.by_colour: dict[str | None, set[CardId]] = {colour: set() for colour in (*COLOURS, None)}
        """Each with the cards that have no colour."""
        self.by_sign: dict[str | int | None, set[CardId]] = {}
        """Specials by their kind, and numbers by their number."""
        for card, row in cards.items():
            self.by_colour[row.colour].add(card)
            self.by_sign.setdefault(row.kind if row.special else row.number, set()).add(card)
        for colour in COLOURS:
            self.by_colour[colour] |= self.by_colour[None]

    def _all(self, test: Callable[[Card], bool]) -> frozenset[CardId]:
        return frozenset(card for card, row in self.cards.items() if test(row))
