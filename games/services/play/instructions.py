"""What a seat has left for while its player is away: standing orders, and moves handed in ahead."""

import msgspec
from msgspec import Struct

from accounts.models import User
from games.bots.orders import Ahead, Orders, follow, take_ahead
from games.engine import Json
from games.engine.moves import Dice
from games.models import Prepared, Seat

NO_ORDERS = Orders()
NOTHING_AHEAD = Ahead()


class Instruction(Struct, frozen=True):
    move: Json
    source: Prepared


def default_orders(user: User) -> Orders:
    return msgspec.convert(user.standing_orders or {}, Orders)


def orders_of(seat: Seat) -> Orders:
    if seat.orders is not None:
        return msgspec.convert(seat.orders, Orders)
    return default_orders(seat.user) if seat.user else NO_ORDERS


def ahead_of(seat: Seat) -> Ahead:
    return msgspec.convert(seat.ahead or {}, Ahead)


def keep_ahead(seat: Seat, ahead: Ahead) -> None:
    seat.ahead = None if ahead == NOTHING_AHEAD else msgspec.to_builtins(ahead)


def has_any(seat: Seat) -> bool:
    return bool(seat.ahead) or orders_of(seat) != NO_ORDERS


def find(seat: Seat, view: Json, dice: Dice) -> Instruction | None:
    """The move to make for the seat now. A move ahead whose chance has gone is dropped on the way."""
    move, rest = take_ahead(view, ahead_of(seat))
    if move:
        return Instruction(move, Prepared.AHEAD)
    keep_ahead(seat, rest)
    move = follow(view, orders_of(seat), dice)
    return Instruction(move, Prepared.ORDER) if move else None


def use_up(seat: Seat, view: Json) -> None:
    """Drop what the seat had handed in for `view`, used or not, once it has answered that."""
    keep_ahead(seat, take_ahead(view, ahead_of(seat))[1])
