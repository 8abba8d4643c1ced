"""Tags that tell whether an answer has changed, for less than it costs to build it.

A tag is made only of what the caller is shown, so it can't give away an order, or when a computer player
will act. Cards and events aren't read: they change only with a game's `seq`, and offers also
with the weekday.
"""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from typing import Any, cast

import msgspec
from django.conf import settings
from django.db.models import Subquery
from django.utils import timezone, translation

from accounts.models import User
from games.models import Game, Pace, Seat, Status
from games.services.play import moves
from games.services.timing import downtime
from games.services.timing.clocks import Timers, weekday_in
from games.services.views import game_view
from games.services.views.loaded import LoadedGame

Row = Mapping[str, Any]

_SHOWN = (
    *("game_id", "game__seq", "game__pace", "game__host_id", "game__variant__revision"),
    *("letter", "held_by_computer", "user__username", "user__is_bot", "user__is_active"),
)
"""Of a seat in a running game, what can change and is shown as it is."""
_SIFTED = ("user_id", "deadline", "online_until", "user__shows_online", "user__vacation_until")
"""What is shown only in part."""
_OF_A_VIEW = (
    *(*_SHOWN, *_SIFTED, "seen", "orders", "ahead"),
    *("game__timers", "game__private", "game__outage", "game__time_zone"),
)


def view_tag(game: Game, user: User) -> str:
    if game.status != Status.RUNNING:
        return _tag(game_view.frame(LoadedGame(game), user) | {"now": None})
    return _running_tag([{key: _follow(seat, key) for key in _OF_A_VIEW} for seat in game.seats.all()], user)


def quick_view_tag(user: User, game_id: int, *, attending: bool) -> str | None:
    """`view_tag` from one lean query. None unless the game runs, `user` plainly may see it, and
    `looking.attend` or `looking.glance` would have nothing to do."""
    seats = list(Seat.objects.filter(game__id=game_id, game__status=Status.RUNNING).values(*_OF_A_VIEW))
    own, now = _own(seats, user), timezone.now()
    if not own:
        return _running_tag(seats, user) if seats and not seats[0]["game__private"] else None
    overdue = own["deadline"] and own["deadline"] <= now
    to_note = attending and (
        not own["seen"]
        or now - own["seen"] >= moves.SEEN_EVERY
        or own["letter"] in Timers.load(own["game__timers"]).absent
        or own["game__outage"] < downtime.newest_outage()
    )
    return None if overdue or to_note else _running_tag(seats, user)


def events_tag(game: Game, user: User, after: int) -> str:
    own = game.seat_of(user)
    return _tag(game.pk, game.seq, after, own and own.letter, game.names())


def waiting_tag(user: User) -> str:
    waiting = Seat.objects.filter(user=user, deadline__isnull=False).values("game")
    seats = Seat.objects.filter(game__in=Subquery(waiting)).order_by("game", "letter")
    rows = seats.values(*_SHOWN, *_SIFTED, "game__timers__absent")
    return _tag(user.pk, [(_visible(seat, user), seat["game__timers__absent"]) for seat in rows])


def _running_tag(seats: Sequence[Row], user: User) -> str:
    own, timers, now = _own(seats, user), Timers.load(seats[0]["game__timers"]), timezone.now()
    return _tag(
        [_visible(seat, user) for seat in seats],
        (game_view.waiting_for(timers, now), timers.guard_until, timers.absent, timers.open_proposal(now)),
        weekday_in(seats[0]["game__time_zone"], now),
        own and (own["letter"], own["orders"], own["ahead"], user.standing_orders),
    )


def _own(seats: Sequence[Row], user: User) -> Row | None:
    return next((seat for seat in seats if seat["user_id"] == user.pk), None)


def _visible(seat: Row, user: User) -> list[object]:
    live, lease, vacation = (
        seat["game__pace"] == Pace.LIVE,
        seat["online_until"],
        seat["user__vacation_until"],
    )
    now = timezone.now()
    return [
        *(seat[key] for key in _SHOWN),
        seat["deadline"] if seat["user_id"] == user.pk else None,
        bool(lease and lease > now) if live or seat["user__shows_online"] else None,
        vacation if not live and vacation and vacation > now else None,
    ]


def _follow(seat: Seat, key: str) -> object:
    """What `values(key)` would give."""
    return reduce(lambda row, name: row and getattr(row, name), key.split("__"), cast(Any, seat))


def _tag(*parts: object) -> str:
    """Weak, since `now` differs between answers that have the same tag."""
    data = msgspec.json.encode([_release(), translation.get_language(), *parts], enc_hook=str)
    return f'W/"{hashlib.sha256(data).hexdigest()[:32]}"'


@cache
def _release() -> float:
    """An upgrade can word the same game differently."""
    source = settings.SOURCE_DIR / "games"
    return max(file.stat().st_mtime for pattern in ("*.py", "*.mo") for file in source.rglob(pattern))
