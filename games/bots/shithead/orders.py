"""Standing orders and moves ahead in Shithead."""

from games.bots.offers import with_verbs
from games.bots.order_types import Orders
from games.engine import Variant
from games.engine.moves import Dice, Json, Move, Offer


def follow(view: Json, orders: Orders, dice: Dice) -> Move | None:
    """The blitz that completes four of a kind. A seat that is on turn, or is next, chooses for itself."""
    table, blitzes = view["table"], with_verbs(view, "blitz")
    is_next = table["you"] in (table.get("next"), *table["asked"])
    return blitzes[-1]["move"] if blitzes and orders.blitz_identical and not is_next else None


def plays_ahead(view: Json, variant: Variant) -> list[Offer]:
    """Any number of copies of each card that the seat lays from."""
    table = view["table"]
    cards = [] if table["question"] else view["hand"] or table["seats"][table["you"]]["up"]
    return [
        Offer({"type": "play", "cards": [card] * copies})
        for card in dict.fromkeys(cards)
        for copies in range(1, cards.count(card) + 1)
    ]
