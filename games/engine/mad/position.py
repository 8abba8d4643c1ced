"""A position: a state together with its rules, and what follows from the two."""

from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from games.engine.mad.reading import Reading
from games.engine.mad.state import MadState
from games.engine.moves import CardId, Seat

if TYPE_CHECKING:
    from games.engine.mad.rules import Rules


class Position:
    def __init__(self, state: MadState, rules: "Rules") -> None:
        self.state = state
        self.rules = rules
        self.options = rules.options
        self.cards = rules.cards
        self.changed()

    def changed(self) -> None:
        """Work out anew what follows from the state."""
        state = self.state
        self.reading = self.rules.read(state) if state.chain else Reading()
        self.spoiled: list[CardId] = []
        if state.spoiled or self.reading.spoiling:
            faces = [each.face for each in state.spoiled]
            self.spoiled += dict.fromkeys(faces + list(self.reading.spoiling))
        self.waited_for: list[Seat] | None = None
        """Whom the open window is for, once `targets` has worked that out."""
        self._before_close: Position | None = None

    def for_blitzing(self) -> "Position":
        """The position in which a blitz is judged: after a quiet chain, the one from before its close."""
        rewind = self.state.rewind
        if rewind is None:
            return self
        if self._before_close is None:
            self._before_close = Position(replace(self.state, **asdict(rewind), rewind=None), self.rules)
        return self._before_close
