"""Tags that tell whether an answer has changed, for less than it costs to build it.

A running game's tag is made of its `revision`, which counts the changes that `announce` was told of; of what
time alone changes; of what its seats show of their accounts; and of what only the caller is shown. So it
can't give away another seat's order or hidden visit, or when a computer player will act.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from operator import attrgetter

import msgspec
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from msgspec.structs import asdict

from accounts.models import User
from games.models import Game, Seat, Status
from games.services import presence
from games.services.play import moves
from games.services.timing import downtime
from games.services.timing.clocks import weekday_in
from games.services.timing.timers import Timers
from games.services.views import game_view
from games.services.views.loaded import LoadedGame
from games.services.views.overview import vacation_end
from madsite.runtime.database.statements import prepared

SHOWN_OF_ACCOUNT = ("user__username", "user__is_active", "user__is_bot")
"""What a seat shows of its account. No `revision` counts a change to these."""

_encode = msgspec.json.Encoder(enc_hook=str).encode
_shown_of = attrgetter(*(field.replace("__", ".") for field in SHOWN_OF_ACCOUNT))
_READ_FOR_A_LIST = (
    *("game__seq", "game__revision", "game__status", "game__pace", "game__variant__revision"),
    *("online_until", "user__shows_online", "user__vacation_until"),
    *SHOWN_OF_ACCOUNT,
)
_READ_FOR_A_VIEW = (
    *("game__timers", "game__time_zone", "game__private", "game__outage"),
    *("letter", "deadline", "seen", "orders", "ahead", "plan", "user__standing_orders"),
)


def view_tag(loaded: LoadedGame, user: User) -> str:
    return tag_of(view_version(loaded, user))


def view_version(loaded: LoadedGame, user: User) -> bytes:
    """What changes whenever the view does, in one language. Unlike a tag, it must never be sent."""
    game = loaded.game
    if game.status != Status.RUNNING:
        # These show invitees and a rematch, which aren't the game's own rows. Their cards don't change.
        return _encode(asdict(game_view.without_cards(loaded, user)) | {"now": None})
    if not loaded.public_version:
        loaded.public_version = _public_version(game, game.taken_seats, loaded.timers, loaded.now)
    return loaded.public_version + _private_version(game.seat_of(user))


def quick_view_tag(user: User, game_id: int, *, attending: bool) -> str | None:
    """`view_tag` from one lean query.

    None unless the game runs, `user` plainly may see it, and `looking` would have nothing to do.
    """
    seats, now = _seats_of_running_game(game_id), timezone.now()
    if not seats:
        return None
    game, own = seats[0].game, next((seat for seat in seats if seat.user_id == user.pk), None)
    timers = Timers.load(game.timers)
    if own:
        to_note = attending and (
            moves.is_unseen(own, now) or own.letter in timers.absent or game.outage < downtime.newest_outage()
        )
        if to_note or (own.deadline and own.deadline <= now):
            return None
    elif game.private:
        return None
    return tag_of(_public_version(game, seats, timers, now) + _private_version(own))


def events_tag(game: Game, user: User, after: int) -> str:
    """Events change only with a move or a name, so `seq` is their counter."""
    own = game.seat_of(user)
    return tag_of(game.pk, game.seq, after, own and own.letter, game.names())


def _public_version(game: Game, seats: Iterable[Seat], timers: Timers, now: datetime) -> bytes:
    weekday = weekday_in(game.time_zone, now)
    return _encode([_overview_version(game, seats, now), timers.public_at(now), weekday])


def _private_version(own: Seat | None) -> bytes:
    left = own and own.user and (own.orders, own.ahead, own.plan, own.user.standing_orders)
    return _encode(own and (own.letter, left))


def _overview_version(game: Game, seats: Iterable[Seat], now: datetime) -> tuple[object, ...]:
    """What changes whenever a running game's `Overview` does.

    `seq` is there for the moves of the last release's processes, which count nothing during an upgrade.
    """
    uncounted = [
        (presence.is_online(game, seat, now), vacation_end(game, seat, now), _shown_of(seat))
        for seat in seats
        if seat.user
    ]
    return game.pk, game.seq, game.revision, game.variant.revision, uncounted


@prepared
def _seats_of_running_game(game_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.filter(game=game_id, game__status=Status.RUNNING)
    return seats.select_related("game__variant", "user").only(*_READ_FOR_A_LIST, *_READ_FOR_A_VIEW)


def tag_of(*parts: object) -> str:
    """A weak ETag, since `now` differs between answers. It is keyed, so nobody can work out its parts."""
    data = _encode([_release(), translation.get_language(), *parts])
    return f'W/"{salted_hmac("ETag", data, algorithm="sha256").hexdigest()[:32]}"'


@cache
def _release() -> float:
    """When the source last changed. An upgrade can word the same game differently."""
    files = [*(settings.SOURCE_DIR / "games").rglob("*.py"), *(settings.SOURCE_DIR / "madsite").rglob("*.mo")]
    return max(file.stat().st_mtime for file in files)
