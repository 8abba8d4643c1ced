"""What a player leaves behind for while they are away: standing orders, and moves handed in ahead.

Like a computer player, this code gets one seat's view and nothing else.
"""

from games.bots.orders.ahead import Ahead, AheadOffers, ahead_offers, check_ahead, take_ahead
from games.bots.orders.standing import (
    MAX_ANSWERS,
    USUAL,
    AnswerOrder,
    BadOrder,
    Orders,
    can_answer,
    can_multiply,
    check_orders,
    follow,
)

__all__ = [
    "MAX_ANSWERS",
    "USUAL",
    "Ahead",
    "AheadOffers",
    "AnswerOrder",
    "BadOrder",
    "Orders",
    "ahead_offers",
    "can_answer",
    "can_multiply",
    "check_ahead",
    "check_orders",
    "follow",
    "take_ahead",
]
