"""A game at one moment, with the work that all who look at it can share."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone, translation

from games import engine
from games.engine import Json
from games.models import Game, Move
from games.services.play.play import Play
from games.services.timing.clocks import Timers, weekday_in
from games.services.views.overview import Overview, overview
from madsite.runtime.database.statements import prepared


class LoadedGame:
    """A game with every secret. `game_view` and `history` take from it what one player may see."""

    def __init__(self, game: Game, table: engine.AnyTable | None = None, newest: Sequence[Move] = ()) -> None:
        self.game = game
        self.now: datetime = timezone.now()
        self.worded_events: dict[tuple[int, engine.Seat | None, str], list[Json]] = {}
        """Kept by `history`: a move's events by `seq`, seat and language."""
        self.public_version = b""
        """Kept by `polling`."""
        self._table = table
        self._moves = {move.seq: move for move in newest}
        self._words: dict[str, tuple[Overview, dict[str, str]]] = {}

    @classmethod
    def after(cls, play: Play) -> "LoadedGame":
        """The game as `play` has saved it, with no query."""
        return cls(play.game, play.table, play.moves)

    @property
    def table(self) -> engine.AnyTable:
        """The table on today's weekday, as the next move will find it. Only that move stores the new day."""
        if not self._table:
            self._table = engine.load(self.game.snapshot)
            self._table.new_day(weekday_in(self.game.time_zone, self.now))
        return self._table

    @cached_property
    def rules(self) -> engine.Variant:
        return self._table.variant if self._table else self.game.rules

    @cached_property
    def timers(self) -> Timers:
        return Timers.load(self.game.timers)

    @property
    def overview(self) -> Overview:
        return self._in_words()[0]

    @property
    def vocabulary(self) -> dict[str, str]:
        return self._in_words()[1]

    def moves(self, after: int, most: int) -> list[Move]:
        """Up to `most` moves after `after`, and none newer than the game as it was loaded."""
        wanted = range(after + 1, min(self.game.seq, after + most) + 1)
        if not all(seq in self._moves for seq in wanted):
            self._moves = {move.seq: move for move in _stored(self.game.pk, after, wanted[-1])}
        return [self._moves[seq] for seq in wanted if seq in self._moves]

    def _in_words(self) -> tuple[Overview, dict[str, str]]:
        language = translation.get_language()
        if language not in self._words:
            self._words[language] = overview(self.game, self.now), self.game.vocabulary(self.rules)
        return self._words[language]


@prepared
def _stored(game_id: int, after: int, last: int) -> QuerySet[Move]:
    return Move.objects.filter(game=game_id, seq__gt=after, seq__lte=last).defer("table", "sent")
