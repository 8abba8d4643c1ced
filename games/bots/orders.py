"""Acting for a player who is away: by standing orders, and by moves handed in ahead.

Like a computer player, this code gets one seat's view and nothing else.
"""

from typing import TypedDict

from msgspec.structs import replace

from games.bots.by_game import SKILLS
from games.bots.mad.orders import FULL_DECK, check_orders
from games.bots.offers import as_offer
from games.bots.order_types import USUAL, Ahead, BadOrder, Orders, read
from games.engine import Malformed, Variant, check_shape
from games.engine.moves import CardId, Dice, Json, Move, OfferJson

__all__ = [
    "FULL_DECK",
    "USUAL",
    "Ahead",
    "BadOrder",
    "Orders",
    "ahead_offers",
    "cards_for_orders",
    "check_ahead",
    "check_orders",
    "follow",
    "take_ahead",
]


class AheadOffers(TypedDict):
    play: list[OfferJson]
    answer: list[OfferJson]


def follow(view: Json, orders: Orders, dice: Dice) -> Move | None:
    """The move that the standing orders make now. Whether there is one never depends on `dice`."""
    return SKILLS[view["table"]["game"]].follow_orders(view, orders, dice)


def cards_for_orders(variant: Variant) -> dict[str, list[CardId]]:
    """The cards of its deck that an order can name: as `answers`, and as `numbers` for X-Mal."""
    return SKILLS[variant.game].cards_for_orders(variant)


def ahead_offers(view: Json, variant: Variant) -> AheadOffers:
    """What the seat can hand in now: for its next turn, and for a question that is coming."""
    table, skills = view["table"], SKILLS[variant.game]
    is_over = table["phase"] == "over" or table["you"] in (None, *table["out"], *table["resigned"])
    if is_over or _is_regular_turn(table):
        return {"play": [], "answer": []}
    plays, answers = skills.plays_ahead(view, variant), skills.answers_ahead(view)
    return {"play": [offer.as_json() for offer in plays], "answer": [offer.as_json() for offer in answers]}


def check_ahead(raw: object, view: Json, variant: Variant) -> Ahead:
    """Read moves that are handed in, or raise `BadOrder`."""
    ahead, offers = read(raw, Ahead), ahead_offers(view, variant)
    for key in ("play", "answer"):
        move = getattr(ahead, key)
        try:
            if move is not None and not _is_offered(check_shape(move), offers[key]):
                raise BadOrder("not_offered", key)
        except Malformed as error:
            raise BadOrder("bad_shape", key) from error
    return ahead


def take_ahead(view: Json, ahead: Ahead) -> tuple[Move | None, Ahead]:
    """The move to make now, if any, and what remains to be kept. Call it after every step of the game."""
    table = view["table"]
    if ahead.answer:
        question = table["question"] or {}
        if question.get("kind") in ("give", "colour") and _is_offered(ahead.answer, view["offers"]):
            return ahead.answer, replace(ahead, answer=None)
        if table["phase"] not in ("question", "look") and not table.get("chain"):
            ahead = replace(ahead, answer=None)
    if ahead.play and _is_regular_turn(table):
        return ahead.play if _is_offered(ahead.play, view["offers"]) else None, replace(ahead, play=None)
    return None, ahead


def _is_offered(move: Move, offers: list[OfferJson]) -> bool:
    return any(as_offer(offer).takes(move) for offer in offers)


def _is_regular_turn(table: Json) -> bool:
    special = (table["question"] or {}).get("kind") in ("factor", "duty")
    return table["phase"] == "turn" and table["you"] in table["asked"] and not special
