"""Who is there on an evening, which tables play, and whether the next deal is due. It only reads."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.community.nights import finding
from games.community.nights.models import Attendance, Evening, State
from games.models import Game, Seat, Status
from games.services import access

BREAK = timedelta(minutes=2)
"""How long the next deal waits for the players of the last."""
DEALS_ITSELF_FOR = BREAK + timedelta(minutes=1)
"""After a longer break, the first two who are back must not start without the others."""
LEAST_PEOPLE = 2
"""For a deal that nobody asks for."""


@dataclass
class Room:
    evening: Evening
    now: datetime
    attendances: list[Attendance]
    running: list[Game]
    just_ended: list[Game]

    @classmethod
    def of(cls, evening: Evening, now: datetime) -> "Room":
        if not evening.pk:
            return cls(evening, now, [], [], [])
        there = evening.attendances.exclude(state="").filter(user__in=finding.people(evening.night))
        games = access.with_seats().filter(night_table__evening=evening).order_by("pk")
        recent = list(games.exclude(finished__lt=now - DEALS_ITSELF_FOR))
        return cls(
            evening,
            now,
            list(there.select_related("user").order_by("pk")),
            [game for game in recent if game.status == Status.RUNNING],
            [game for game in recent if game.status == Status.FINISHED],
        )

    def attendance_of(self, user_id: int) -> Attendance | None:
        return next((each for each in self.attendances if each.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat | None:
        """Return the seat in which the player has more to play, be it that a stand-in holds it."""
        for game in self.running:
            for seat in game.taken_seats:
                if seat.user_id == user_id and not (seat.place or _has_resigned(game, seat)):
                    return seat
        return None

    def is_here(self, attendance: Attendance) -> bool:
        return bool(attendance.here_until and attendance.here_until > self.now)

    def ready(self) -> list[Attendance]:
        """Return those whom a deal would seat now."""
        wanting = (each for each in self.attendances if each.state == State.READY)
        return [each for each in wanting if self.is_here(each) and not self.seat_of(each.user_id)]

    def undecided(self) -> list[Attendance]:
        """Return those who are done with a game, and haven't said yet whether they want another."""
        games = [
            *self.running,
            *(game for game in self.just_ended if game.finished and self.now < game.finished + BREAK),
        ]
        players = {seat.user_id for game in games for seat in game.taken_seats if not seat.held_by_computer}
        done = (each for each in self.attendances if each.state == State.DEALT and each.user_id in players)
        return [each for each in done if not self.seat_of(each.user_id)]

    def break_ends(self) -> datetime | None:
        """Return until when the next deal waits, or None if it isn't the break between two games."""
        ends = [game.finished for game in self.just_ended if game.finished]
        return max(ends) + BREAK if ends and not self.running else None

    def is_deal_due(self) -> bool:
        return bool(self.break_ends()) and not self.undecided() and len(self.ready()) >= LEAST_PEOPLE


def _has_resigned(game: Game, seat: Seat) -> bool:
    return seat.letter in game.snapshot["state"]["resigned"]
