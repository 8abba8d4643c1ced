"""A state together with its rules, and what follows from the two."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine.mad.cards import CARDS, Rows
from games.engine.mad.chain import read
from games.engine.mad.options import Options
from games.engine.mad.state import MadState
from games.engine.moves import CardId


class Game:
    __slots__ = ("_before_close", "cards", "deck", "options", "reading", "spoiled", "state")

    def __init__(
        self, state: MadState, options: Options, deck: Collection[CardId], cards: Rows = CARDS
    ) -> None:
        self.state = state
        self.options = options
        self.deck = deck
        self.cards = cards
        self.changed()

    def changed(self) -> None:
        """Work out anew what follows from the state."""
        state = self.state
        self.reading = read(state, self.cards)
        self.spoiled: list[CardId] = []
        if state.spoiled or self.reading.spoiling:
            self.spoiled += dict.fromkeys([*(each.face for each in state.spoiled), *self.reading.spoiling])
        self._before_close: Game | None = None

    def for_blitzing(self) -> "Game":
        """The game in which a blitz is judged: after a quiet chain, the one from before its close."""
        rewind = self.state.rewind
        if rewind is None:
            return self
        if self._before_close is None:
            state = replace(
                self.state,
                chain=rewind.chain,
                direction=rewind.direction,
                statuses=rewind.statuses,
                rewind=None,
            )
            self._before_close = Game(state, self.options, self.deck, self.cards)
        return self._before_close
