"""Standing orders in Shithead."""

from games.bots.offers import with_verbs
from games.bots.order_types import Orders
from games.bots.seat_view import SeatView
from games.engine.moves import Move


def follow(seen: SeatView, orders: Orders) -> Move | None:
    """The blitz that completes four of a kind, which never spends a wild.

    The seat on turn, now or after the window, is left alone.
    """
    table, wilds = seen.view["table"], seen.variant.shithead_rules.wilds
    blitzes = [offer for offer in with_verbs(seen.view, "blitz") if wilds.isdisjoint(offer["move"]["cards"])]
    is_next = table["you"] in ([table["next"]] if table["phase"] == "window" else table["asked"])
    return blitzes[-1]["move"] if blitzes and orders.blitz_identical and not is_next else None
