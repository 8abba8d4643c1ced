"""A state together with its rules, and what follows from the two."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine.mad.cards import CARDS, Rows
from games.engine.mad.chain import Reading, read
from games.engine.mad.options import Options
from games.engine.mad.state import MadState
from games.engine.moves import CardId


class Game:
    __slots__ = ("_before_close", "_reading", "_spoiled", "cards", "deck", "options", "state")

    def __init__(
        self, state: MadState, options: Options, deck: Collection[CardId], cards: Rows = CARDS
    ) -> None:
        self.state = state
        self.options = options
        self.deck = deck
        self.cards = cards
        self.changed()

    def changed(self) -> None:
        """Forget what was worked out from the state."""
        self._reading: Reading | None = None
        self._spoiled: list[CardId] | None = None
        self._before_close: Game | None = None

    @property
    def reading(self) -> Reading:
        if self._reading is None:
            self._reading = read(self.state, self.cards)
        return self._reading

    @property
    def spoiled(self) -> list[CardId]:
        if self._spoiled is None:
            self._spoiled = list(
                dict.fromkeys([*(each.face for each in self.state.spoiled), *self.reading.spoiling])
            )
        return self._spoiled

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
