"""Standing orders, and moves handed in ahead."""

from typing import TypedDict

from msgspec.structs import replace

from games.bots.by_game import SKILLS
from games.bots.mad.orders import FULL_DECK, check_orders
from games.bots.offers import is_offered, is_on_turn
from games.bots.order_types import USUAL, Ahead, BadOrder, Orders, read
from games.bots.seat_view import SeatView
from games.engine import Malformed, Variant, check_shape
from games.engine.moves import CardId, Json, Move, OfferJson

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


def follow(seen: SeatView, orders: Orders) -> Move | None:
    """The move that the standing orders make now, forced moves aside."""
    return SKILLS[seen.variant.game].follow_orders(seen, orders)


def cards_for_orders(variant: Variant) -> dict[str, list[CardId]]:
    """What can help in its deck: as `answers`, as `numbers` for X-Mal, and by the keys of `AtOnce`."""
    return SKILLS[variant.game].cards_for_orders(variant)


def is_playing(table: Json) -> bool:
    is_over = table["phase"] == "over" or table.get("match", {}).get("between")
    return not is_over and table["you"] not in (None, *table["out"], *table["resigned"])


def ahead_offers(view: Json, variant: Variant) -> AheadOffers:
    """What the seat can hand in now: for its next turn, and for a question that is coming."""
    table, planning = view["table"], SKILLS[variant.game].planning
    if not is_playing(table) or _is_regular_turn(table):
        return {"play": [], "answer": []}
    plays, answers = planning.plays_ahead(view, variant), planning.answers_ahead(view)
    return {"play": [offer.as_json() for offer in plays], "answer": [offer.as_json() for offer in answers]}


def check_ahead(raw: object, view: Json, variant: Variant) -> Ahead:
    """Read moves that are handed in, or raise `BadOrder`."""
    ahead, offers = read(raw, Ahead), ahead_offers(view, variant)
    for key in ("play", "answer"):
        if (move := getattr(ahead, key)) is not None:
            check_offered(move, offers[key], key)
    return ahead


def check_offered(move: Move, offers: list[OfferJson], field: str) -> None:
    """Raise `BadOrder` for this field unless the move fills one of the offers."""
    try:
        if not is_offered(check_shape(move), offers):
            raise BadOrder("not_offered", field)
    except Malformed as error:
        raise BadOrder("bad_shape", field) from error


def take_ahead(view: Json, ahead: Ahead) -> tuple[Move | None, Ahead]:
    """The move to make now, if any, and what remains to be kept. Call it after every step of the game."""
    table = view["table"]
    if ahead.answer:
        question = table["question"] or {}
        if question.get("kind") in ("give", "colour") and is_offered(ahead.answer, view["offers"]):
            return ahead.answer, replace(ahead, answer=None)
        if table["phase"] not in ("question", "look") and not table.get("chain"):
            ahead = replace(ahead, answer=None)
    if ahead.play and _is_regular_turn(table):
        return ahead.play if is_offered(ahead.play, view["offers"]) else None, replace(ahead, play=None)
    return None, ahead


def _is_regular_turn(table: Json) -> bool:
    return is_on_turn(table) and (table["question"] or {}).get("kind") not in ("factor", "duty")
