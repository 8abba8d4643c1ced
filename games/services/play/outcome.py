"""Whether a game counts, and who has left it. docs/players/playing.md has the rules."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from games.engine import Json
from games.models import Cause, Game, Move, Prepared, Seat, Void
from games.services import places

UNSEEN = (Prepared.ORDER, Prepared.FORCED)
"""Standing orders act even for a player who has never looked at the game, so their moves prove nothing."""
EARLY_MOVES = 5
LONG_WAIT = timedelta(days=3)
SEEN_LATELY = timedelta(seconds=20)
"""A look is noted only so often."""


class Outcome:
    """Judges a locked game by its stored and `unsaved` moves. It takes a query, so no move uses it."""

    def __init__(self, game: Game, unsaved: Sequence[Move]) -> None:
        self._game = game
        self._is_owed = bool(game.occasion and game.occasion["kind"] in ("season", "cup"))
        """Its players have entered for it, so whoever stays away loses it."""
        self._people = [seat for seat in game.taken_seats if not seat.is_bot]
        self._starters = [seat for seat in self._people if not seat.taken_over]
        """Whether the game counts is up to them. A latecomer can't void it by leaving, or by never moving."""
        self._steps: dict[tuple[str, str], list[int]] = defaultdict(list)
        stored = game.moves.filter(seat__in=[seat.letter for seat in self._people]).exclude(cause=Cause.BOT)
        for seq, letter, cause, prepared in (
            *stored.values_list("seq", "seat", "cause", "prepared"),
            *((move.seq, move.seat, move.cause, move.prepared) for move in unsaved),
        ):
            if prepared not in UNSEEN:
                self._steps[letter, cause].append(seq)

    def after_leaving(self, letter: str) -> str:
        """Return why the game is void now that this seat's player has left it, or an empty string."""
        if all(seat.letter != letter for seat in self._starters):
            return ""
        return "" if self._is_owed or all(map(self._first_move, self._starters)) else Void.UNPLAYED

    def after_resignation(self, letter: str, now: datetime) -> str:
        """The same for this seat's resignation, which another's vacation can excuse."""
        is_excused = any(self._holds_up(seat, now) for seat in self._people if seat.letter != letter)
        return self.after_leaving(letter) or (Void.VACATION if is_excused else "")

    def at_the_end(self) -> str:
        """Return why the game that has just ended is void, or an empty string."""
        if self._game.rated and any(seat.user and seat.user.is_bot for seat in self._people):
            return Void.BOT
        if self._is_owed:
            return ""
        first_left = min(filter(None, map(self._left_at, self._starters)), default=None)
        for seat in self._starters:
            first = self._first_move(seat)
            if (first_left and (not first or first > first_left)) or not (first or self._was_ready(seat)):
                return Void.UNPLAYED
        return ""

    def forfeited(self, result: Json) -> list[str]:
        """Return the seats that count as last.

        With no winner, a stand-in's does only if a person moved after it came. If all fell silent together,
        the site may have been out of their reach.
        """
        latest = max((seat.last_move for seat in self._people), default=0)
        return [
            seat.letter
            for seat in self._people
            if (left := self._left_at(seat))
            and (result["winner"] or self._steps[seat.letter, Cause.RESIGNATION] or left < latest)
        ]

    def result(self, by_the_rules: Json) -> Json:
        if not places.puts_leavers_last(self._game):
            return by_the_rules
        return places.with_last(by_the_rules, self.forfeited(by_the_rules))

    def _first_move(self, seat: Seat) -> int:
        """Return the `seq` of its player's first own move, or 0."""
        return min(filter(None, [*self._steps[seat.letter, Cause.PLAYER], seat.last_move]), default=0)

    def _left_at(self, seat: Seat) -> int:
        """Return the `seq` with which its player resigned or got the stand-in that is still there, or 0."""
        if seat.held_by_computer:
            return max(self._steps[seat.letter, Cause.SITE], default=self._game.seq)
        return max(self._steps[seat.letter, Cause.RESIGNATION], default=0)

    def _was_ready(self, seat: Seat) -> bool:
        """Return whether its player has looked at the game, and has let no time run out."""
        started = self._game.started
        has_looked = bool(seat.seen and started and seat.seen >= started - SEEN_LATELY)
        return has_looked and not self._steps[seat.letter, Cause.CLOCK]

    def _holds_up(self, seat: Seat, now: datetime) -> bool:
        """Return whether a rated game that its player has hardly begun must wait long for their vacation.

        The wait counts from the last move, so that short vacations in a row add up.
        """
        if not (self._game.rated and self._game.opened_by_correspondence and seat.user):
            return False
        is_in = not (seat.place or self._left_at(seat))
        is_early = len(self._steps[seat.letter, Cause.PLAYER]) < EARLY_MOVES
        if not (is_in and is_early and (end := seat.user.vacation_end(now))):
            return False
        return not self._game.moves.filter(
            cause__in=(Cause.DEAL, Cause.PLAYER), time__gte=end - LONG_WAIT
        ).exists()
