"""Games as they appear in lists. A list takes the same few queries however long it is."""

from collections import defaultdict
from datetime import datetime
from functools import partial

from django.conf import settings
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import User
from games.engine import SEATS, Json
from games.models import Game, Pace, Seat, Status, Variant
from games.services import access, hooks, paging, presence
from games.services.views import parts
from games.text import variant_texts
from madsite.runtime.database.statements import attach, prepared

MOST_OPEN_TABLES = 100
MOST_WATCHED_GAMES = 30
MOST_FINISHED_GAMES = 20


def heading(game: Game, user: User) -> Json:
    """What a view and an entry in a list have in common."""
    own = game.seat_of(user)
    return public_heading(game, timezone.now()) | {"you": own.letter if own else None}


def public_heading(game: Game, now: datetime) -> Json:
    taken = {seat.letter: seat for seat in game.taken_seats}
    # Not `Timers.load`: a game whose timers are damaged mustn't break the lists that it stands in.
    absent = game.timers.get("absent", ())
    rules = game.variant.rules
    return {
        "id": game.pk,
        "url": f"{settings.SITE_URL}{game.get_absolute_url()}",
        "status": game.status,
        "variant": {
            "name": game.variant.name,
            "game": rules.game,
            "title": variant_texts(rules)["title"],
        },
        "pace": game.pace,
        "private": game.private,
        "rated": game.rated,
        "seats": [
            {
                "seat": letter,
                "name": taken[letter].name if letter in taken else None,
                "bot": letter in taken and taken[letter].is_bot,
                "bot_account": _is_bot_account(taken.get(letter)),
                "level": taken[letter].bot_level if letter in taken and taken[letter].is_bot else None,
                "arrived": letter in taken and letter not in absent,
                "online": presence.is_online(game, taken.get(letter), now),
                "stand_in": letter in taken and taken[letter].held_by_computer,
                "vacation_until": vacation_end(game, taken.get(letter), now),
                "profile": _profile(taken.get(letter)),
                "rating": _rating_change(taken.get(letter)),
            }
            for letter in SEATS[: game.size]
        ],
        "host": next(
            (seat.letter for seat in taken.values() if seat.user_id == game.host_id and seat.user), None
        ),
        "seq": game.seq,
        "result": game.result,
    }


def summary(game: Game, user: User) -> Json:
    own = game.seat_of(user)
    times = {"created": game.created, "finished": game.finished, "deadline": own.deadline if own else None}
    return heading(game, user) | times


def has_finished(user: User, kind: str) -> bool:
    """Whether the player has seen the end of a game of MAD, or of Shithead, in any variant."""
    finished = Game.objects.filter(seats__user=user, status=Status.FINISHED)
    return finished.filter(variant__in=Variant.of_game(kind)).exists()


def open_tables(user: User) -> list[Json]:
    return open_tables_page(user).items


def open_tables_page(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Json]:
    games = _games().filter(status=Status.OPEN, private=False).exclude(removed=user.pk)
    games = games.exclude(pk__in=hooks.closed_to(user).exclude(seats__user=user))
    return paging.page(games, ["-created"], wanted, size=MOST_OPEN_TABLES).map(partial(summary, user=user))


def to_watch(user: User) -> list[Json]:
    return to_watch_page(user).items


def to_watch_page(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Json]:
    """Other people's public games that are running: live ones first, then the newest."""
    games = _games().filter(status=Status.RUNNING, private=False).exclude(seats__user=user)
    found = paging.page(games, ["-pace", "-created"], wanted, size=MOST_WATCHED_GAMES)
    return found.map(partial(summary, user=user))


def waiting_for(user: User) -> list[Json]:
    games = _waiting_games(user.pk)
    seats = defaultdict(list)
    for seat in _seats_at_waiting_games(user.pk) if games else ():
        seats[seat.game_id].append(seat)
    # One can stop waiting between the two queries.
    games = [game for game in games if game.pk in seats]
    for game in games:
        attach(game, "seats", seats[game.pk])
    return [summary(game, user) for game in games]


@prepared
def _waiting_games(user_id: int) -> QuerySet[Game]:
    games = Game.objects.filter(seats__user=user_id, seats__deadline__isnull=False)
    return games.select_related("variant").defer("snapshot").order_by("seats__deadline")


@prepared
def _seats_at_waiting_games(user_id: int) -> QuerySet[Seat]:
    awaited = Seat.objects.filter(user=user_id, deadline__isnull=False)
    return Seat.objects.filter(game__in=awaited.values("game")).select_related("user").defer(*access.UNREAD)


def my_games(user: User) -> list[Json]:
    return my_games_page(user).items


def my_games_page(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Json]:
    """Only the finished ones are paged. The others change places with each move, so all come first."""
    mine = _games().filter(seats__user=user)
    unfinished = mine.exclude(status=Status.FINISHED).order_by(
        F("seats__deadline").asc(nulls_last=True), "-pk"
    )
    first = [] if wanted.cursor else list(unfinished)
    over = mine.filter(status=Status.FINISHED).annotate(ended=Coalesce("finished", "created"))
    finished = paging.page(over, ["-ended"], wanted, size=MOST_FINISHED_GAMES)
    return paging.Page([summary(game, user) for game in (*first, *finished.items)], finished.next)


def _is_bot_account(seat: Seat | None) -> bool:
    return bool(seat and seat.user and seat.user.is_bot)


def _rating_change(seat: Seat | None) -> Json | None:
    if not seat or seat.rating_after is None:
        return None
    return {"before": seat.rating_before, "after": seat.rating_after}


def _profile(seat: Seat | None) -> str | None:
    return parts.profile_url(seat.user) if seat and seat.user and seat.user.is_active else None


def vacation_end(game: Game, seat: Seat | None, now: datetime) -> datetime | None:
    """Only where it stops a clock."""
    counts = game.status == Status.RUNNING and game.pace == Pace.CORRESPONDENCE
    return seat.user.vacation_end(now) if counts and seat and seat.user else None


def _games() -> QuerySet[Game]:
    return access.with_seats().defer("snapshot")
