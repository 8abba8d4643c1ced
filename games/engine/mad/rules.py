"""A variant of MAD as a game uses it: its options, its cards, and the sets that `candidates` sieves with."""

from collections.abc import Collection

from games.engine.mad.cards import BA, BEAST, CATCH, DEFENCES, Card, Rows
from games.engine.mad.chain import read
from games.engine.mad.options import Options
from games.engine.mad.reading import Reading
from games.engine.mad.state import MadState
from games.engine.moves import CardId
from games.engine.shapes import COLOURS

_FACTORS = (0, 1, 2, 3, 4, 5, 6, 7, 18)


class _WithCatch(dict[CardId, Card]):
    """The cards. A catch is none of them, but answers can look its row up like that of a Wollig."""

    def __init__(self, cards: Rows, penalty: int) -> None:
        super().__init__(cards)
        self._catch = Card(kind=CATCH, effect="draw", amount=penalty, aim="target")

    def __missing__(self, card: CardId) -> Card:
        if card != CATCH:
            raise KeyError(card)
        return self._catch


class Rules:
    def __init__(self, options: Options, deck: Collection[CardId], cards: Rows) -> None:
        self.options = options
        self.cards = _WithCatch(cards, options.catch_penalty) if options.call_last_card else cards
        self.faces_of_ba = (BA, *(face for face in deck if face != BA))
        self.known = frozenset(cards)
        self.numbers = frozenset(card for card, row in cards.items() if not row.special)
        self.defences = frozenset(card for card, row in cards.items() if row.special or row.new)
        """The specials, and the numbers that have an effect, which defend against their own number."""
        self.has_further_numbers = any(not cards[card].copies for card in deck if card in cards)
        """Whether the deck has a 0, 7, 8 or 9 in one of the four colours."""
        self.factors = sorted({*_FACTORS, *(cards[card].number or 0 for card in deck if card in cards)})
        """What Na gut may name on X-Mal. An 8 or 9 only if the deck has it."""
        self.blitzes = frozenset(card for card, row in cards.items() if row.blitz) | {BEAST}
        """Those that can start an action out of turn, whatever their colour."""
        answers = {card for card, row in cards.items() if row.answer not in (None, *DEFENCES)}
        self.blitzes_and_answers = self.blitzes | answers
        self.by_colour = {
            each: {card for card, row in cards.items() if row.colour in (each, None)} for each in COLOURS
        }
        """Each with the cards that have no colour."""
        self.by_sign: dict[str | int | None, set[CardId]] = {}
        """Specials by their kind, and numbers by their number."""
        for card, row in cards.items():
            self.by_sign.setdefault(row.kind if row.special else row.number, set()).add(card)

    def read(self, state: MadState) -> Reading:
        return read(state, self.cards)
