"""Games as they appear in lists. A list takes the same few queries however long it is."""

from datetime import datetime

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from games.engine import SEATS, Json
from games.models import Game, Pace, Seat, Status
from games.services import access
from games.services.clocks import Timers
from games.telling import variant_texts

MOST_OPEN_TABLES = 100
MOST_FINISHED_GAMES = 20


def heading(game: Game, user: User) -> Json:
    """What a view and an entry in a list have in common."""
    taken = {seat.letter: seat for seat in game.seats.all()}
    absent = Timers.load(game.timers).absent
    own = game.seat_of(user)
    name = game.variant.name
    return {
        "id": game.pk,
        "url": f"{settings.SITE_URL}{game.get_absolute_url()}",
        "status": game.status,
        "variant": {
            "name": name,
            "game": game.variant.definition["game"],
            "title": variant_texts(name)["title"],
        },
        "pace": game.pace,
        "private": game.private,
        "seats": [
            {
                "seat": letter,
                "name": taken[letter].name if letter in taken else None,
                "bot": letter in taken and taken[letter].is_bot,
                "arrived": letter in taken and letter not in absent,
                "stand_in": letter in taken and taken[letter].held_by_computer,
                "vacation_until": _vacation_end(game, taken.get(letter)),
            }
            for letter in SEATS[: game.size]
        ],
        "host": next(
            (seat.letter for seat in taken.values() if seat.user_id == game.host_id and seat.user), None
        ),
        "you": own.letter if own else None,
        "seq": game.seq,
        "result": game.result,
    }


def summary(game: Game, user: User) -> Json:
    own = game.seat_of(user)
    return heading(game, user) | {"created": game.created, "deadline": own.deadline if own else None}


def open_tables(user: User) -> list[Json]:
    games = _games().filter(status=Status.OPEN, private=False).exclude(removed=user.pk).order_by("-created")
    return [summary(game, user) for game in games[:MOST_OPEN_TABLES]]


def waiting_for(user: User) -> list[Json]:
    games = _games().filter(seats__user=user, seats__deadline__isnull=False).order_by("seats__deadline")
    return [summary(game, user) for game in games]


def my_games(user: User) -> list[Json]:
    mine = _games().filter(seats__user=user)
    unfinished = mine.exclude(status=Status.FINISHED).order_by(
        F("seats__deadline").asc(nulls_last=True), "-pk"
    )
    finished = mine.filter(status=Status.FINISHED).order_by("-finished")[:MOST_FINISHED_GAMES]
    return [summary(game, user) for game in (*unfinished, *finished)]


def _vacation_end(game: Game, seat: Seat | None) -> datetime | None:
    """Only where it stops a clock."""
    counts = game.status == Status.RUNNING and game.pace == Pace.CORRESPONDENCE
    return seat.user.vacation_end(timezone.now()) if counts and seat and seat.user else None


def _games() -> QuerySet[Game]:
    return access.with_seats().defer("snapshot")
