"""The seats of a game while it is being changed: who plays each, and what is stored with them."""

from collections.abc import Mapping
from datetime import datetime

from accounts.models import User
from games.bots.away import Lapse
from games.engine import AnyTable, Event, Json, Seat
from games.models import Game, Level, Pace
from games.models import Seat as SeatRow
from games.services.play import instructions
from games.services.play.wait_reasons import wait_reason
from games.services.timing.pauses import NO_PAUSES, Pauses
from madsite.runtime.database import statements

MISSED_TURNS: dict[str, int] = {Pace.LIVE: 3, Pace.CORRESPONDENCE: 2}
"""After so many in a row a computer player holds the seat. Windows neither add to the count nor end it: if
passing by hand ended it and passing by order didn't, the others could tell the two apart."""

_STORED = (
    "deadline",
    "wait_reason",
    "seen",
    "last_move",
    "missed_turns",
    "held_by_computer",
    "orders",
    "ahead",
    "plan",
    "place",
    "bot_memory",
)
_OF_ITS_PLAYER = ("user", "taken_over", "taken_from", "bot_name", "bot_level", "earlier_losses")


def people_playing(game: Game, table: AnyTable) -> list[Seat]:
    """The seats that have more to play, and are played by their owners."""
    staying = table.state.seats_staying()
    return [
        seat.letter
        for seat in game.taken_seats
        if seat.user_id and not seat.held_by_computer and seat.letter in staying
    ]


def people_staying(game: Game, table: AnyTable) -> list[Seat]:
    """The same, with those whose owners can come back to a stand-in."""
    staying = table.state.seats_staying()
    return [seat.letter for seat in game.taken_seats if not seat.is_bot and seat.letter in staying]


class Roster:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._seats = {seat.letter: seat for seat in game.taken_seats}
        self._rows = {letter: statements.Tracked(seat, _STORED) for letter, seat in self._seats.items()}
        self._had_stopped = [letter for letter, seat in self._seats.items() if instructions.has_stopped(seat)]

    def __getitem__(self, letter: Seat) -> SeatRow:
        return self._seats[letter]

    def computers(self) -> list[Seat]:
        return [letter for letter, seat in self._seats.items() if seat.played_by_computer]

    def correspondents(self) -> list[SeatRow]:
        """The seats whose orders and pauses count: none while the game is live."""
        if self._game.pace == Pace.LIVE:
            return []
        return [seat for seat in self._seats.values() if not seat.played_by_computer]

    def pauses(self) -> dict[Seat, Pauses]:
        found = {seat.letter: Pauses.of(seat.user) for seat in self.correspondents() if seat.user}
        return {letter: pauses for letter, pauses in found.items() if pauses != NO_PAUSES}

    def seat_latecomer(self, letter: Seat, user: User, seq: int) -> None:
        """Make a computer player's seat a person's from the move `seq` on. Nothing of the former stays."""
        seat = self[letter]
        seat.user, seat.taken_over, seat.taken_from = user, seq, seat.bot_name
        seat.bot_name, seat.bot_level, seat.bot_memory, seat.earlier_losses = "", Level.EASY, None, None
        seat.save(update_fields=_OF_ITS_PLAYER)

    def miss_turn(self, letter: Seat) -> bool:
        """Count a missed turn. True if it is one too many, so that a computer player must stand in."""
        seat = self[letter]
        if seat.played_by_computer:
            return False
        seat.missed_turns += 1
        return seat.missed_turns >= MISSED_TURNS[self._game.pace]

    def is_deserted(self, table: AnyTable) -> bool:
        """Whether only stand-ins are left of the people. One who has gone out keeps the game going."""
        people = [
            seat
            for seat in self._seats.values()
            if not seat.is_bot and seat.letter not in table.state.resigned
        ]
        staying = table.state.seats_staying()
        return bool(people) and all(seat.held_by_computer and seat.letter in staying for seat in people)

    def drop_left(self, why: Lapse, *letters: Seat) -> None:
        """Drop the plans and moves ahead of these seats, or of all. Their players are told why."""
        for letter in letters or self._seats:
            with instructions.changing(self[letter]) as away:
                away.drop_all(why)

    def forget_left(self) -> None:
        for seat in self._seats.values():
            seat.ahead = seat.plan = None

    def note(self, events: list[Event]) -> None:
        """Let the plans take in what has happened."""
        for letter, seat in self._seats.items():
            if seat.plan or seat.ahead:
                with instructions.changing(seat) as away:
                    away.note(events, letter)

    def newly_stopped(self) -> list[SeatRow]:
        """The seats whose plans have stopped for good since the game was loaded."""
        found = filter(instructions.has_stopped, self._seats.values())
        return [seat for seat in found if seat.letter not in self._had_stopped]

    def set_waits(self, deadlines: Mapping[Seat, datetime], table: AnyTable, moved_to: Json | None) -> None:
        """Note until when and why each person is awaited. `moved_to` is an onlooker's table after a move."""
        for letter, seat in self._seats.items():
            seat.deadline = deadlines.get(letter) if seat.user_id and not seat.held_by_computer else None
            if not seat.deadline:
                seat.wait_reason = ""
            elif moved_to or not seat.wait_reason:
                seat.wait_reason = wait_reason(moved_to or table.view(None)["table"], letter).value

    def save(self, out: list[Seat], writes: statements.Writes) -> list[int]:
        """Store the seats with their places. Returns the accounts whose wait has changed."""
        concerned = []
        for letter, seat in self._seats.items():
            seat.place = out.index(letter) + 1 if letter in out else None
            changed = self._rows[letter].save(writes)
            if seat.user_id and ("deadline" in changed or "wait_reason" in changed):
                concerned.append(seat.user_id)
        return concerned
