"""A game at one moment, with the work that all who look at it can share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils import timezone, translation

from games import engine
from games.engine import Json
from games.models import Game, Move
from games.services import kept, packs
from games.services.play.play import Play
from games.services.timing.clocks import weekday_in
from games.services.timing.timers import Timers


@dataclass
class InWords:
    """What all who read a game in one language share."""

    vocabulary: dict[str, str]
    events: dict[tuple[int, engine.Seat | None], list[Json]] = field(default_factory=dict)
    """Kept by `history`: a move's events by `seq` and seat."""
    common_view: Any = None
    table: Json | None = None
    """Both are kept by `game_view`."""


class LoadedGame:
    """A game with every secret. `game_view` and `history` take from it what one player may see."""

    def __init__(self, game: Game, table: engine.AnyTable | None = None, newest: Sequence[Move] = ()) -> None:
        self.game = game
        self.now: datetime = timezone.now()
        self.public_version = b""
        """Kept by `polling`."""
        self.public_table: Json | None = None
        self._table = table
        self._moves = {move.seq: move for move in newest or kept.newest_moves(game)}
        self._words: dict[str, InWords] = {}

    @classmethod
    def after(cls, play: Play) -> "LoadedGame":
        """The game as `play` has saved it, with no query."""
        loaded = cls(play.game, play.table, play.moves)
        loaded.timers, loaded.public_table = play.timers, play.public_table
        return loaded

    @property
    def table(self) -> engine.AnyTable:
        """The table on today's weekday, as the next move will find it. Only that move stores the new day."""
        if not self._table:
            self._table = engine.load(self.game.snapshot)
            self._table.new_day(weekday_in(self.game.time_zone, self.now))
        return self._table

    @cached_property
    def timers(self) -> Timers:
        return Timers.load(self.game.timers)

    @property
    def words(self) -> InWords:
        """In the active language."""
        language = translation.get_language()
        if language not in self._words:
            rules = self._table.variant if self._table else self.game.rules
            self._words[language] = InWords(self.game.vocabulary(rules))
        return self._words[language]

    def moves(self, after: int, most: int) -> list[Move]:
        """Up to `most` moves after `after`, and none newer than the game as it was loaded."""
        wanted = range(after + 1, min(self.game.seq, after + most) + 1)
        if not all(seq in self._moves for seq in wanted):
            self._moves = {move.seq: move for move in packs.moves(self.game, after, wanted[-1])}
        return [self._moves[seq] for seq in wanted if seq in self._moves]
