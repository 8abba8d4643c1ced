"""What a seat has left for while its player is away, as it is stored: orders, moves ahead and a plan."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from accounts.models import User
from games.bots.away import Away
from games.bots.orders import Ahead, Orders
from games.models import Seat

NO_ORDERS = Orders()
NOTHING_AHEAD = Ahead()


def default_orders(user: User) -> Orders:
    return msgspec.convert(user.standing_orders or {}, Orders)


def orders_of(seat: Seat) -> Orders:
    if seat.orders is not None:
        return msgspec.convert(seat.orders, Orders)
    return default_orders(seat.user) if seat.user else NO_ORDERS


def left_by(seat: Seat) -> Away:
    away = msgspec.convert((seat.plan or {}) | {"ahead": seat.ahead or {}}, Away)
    away.orders = orders_of(seat)
    return away


@contextmanager
def changing(seat: Seat) -> Iterator[Away]:
    """`left_by`, put back into the seat afterwards. Its orders aren't changed this way."""
    away = left_by(seat)
    yield away
    seat.ahead = None if away.ahead == NOTHING_AHEAD else msgspec.to_builtins(away.ahead)
    plan = {"progress": away.progress, "dropped": away.dropped}
    seat.plan = msgspec.to_builtins(plan) if any(plan.values()) else None


def has_any(seat: Seat) -> bool:
    return bool(seat.ahead or seat.plan) or orders_of(seat) != NO_ORDERS


def has_stopped(seat: Seat) -> bool:
    """Whether the seat's plan has stopped for good, and its player has yet to take over."""
    progress = left_by(seat).progress if seat.plan else None
    return bool(progress and progress.stopped and not progress.is_running)
