"""Moves handed in ahead: the card for the next turn, and the answer to a question that is coming."""

from collections.abc import Collection
from typing import Any, TypedDict

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.bots.offers import as_offer
from games.bots.orders.standing import BadOrder
from games.engine import PRESETS, Malformed, Variant, check_shape
from games.engine.mad.state import MadState, Spoiled
from games.engine.mad.table import MadTable
from games.engine.mad.ways import ANY_COLOUR
from games.engine.moves import NO_FIELDS, CardId, Json, Move, Offer, PickFrom
from games.engine.shapes import OfferJson

Rules = Variant | Collection[CardId]
"""A variant, or just the cards of one that has the default options and no new cards."""


class Ahead(Struct, frozen=True, forbid_unknown_fields=True):
    play: Move | None = None
    answer: Move | None = None


class AheadOffers(TypedDict):
    play: list[Any]
    answer: list[Any]


def ahead_offers(view: Json, deck: Rules) -> AheadOffers:
    table = view["table"]
    playing = (
        table["you"] and table["you"] not in (*table["out"], *table["resigned"]) and table["phase"] != "over"
    )
    plays: list[Offer] = []
    answers: list[Offer] = []
    if playing and not _is_regular_turn(table):
        plays = _mad_plays(view, deck) if table["game"] == "mad" else _shithead_plays(view)
        answers = _coming_question(view)
    return {"play": [offer.as_json() for offer in plays], "answer": [offer.as_json() for offer in answers]}


def check_ahead(raw: object, view: Json, deck: Rules) -> Ahead:
    try:
        ahead = msgspec.convert(raw, Ahead)
    except msgspec.ValidationError as error:
        raise BadOrder.of_shape(error) from error
    offers = ahead_offers(view, deck)
    for key, move, offered in (
        ("play", ahead.play, offers["play"]),
        ("answer", ahead.answer, offers["answer"]),
    ):
        try:
            if move is not None and not _is_offered(check_shape(move), offered):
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
    return any(not as_offer(offer).faults(move) for offer in offers)


def _is_regular_turn(table: Json) -> bool:
    special = (table["question"] or {}).get("kind") in ("factor", "duty")
    return table["phase"] == "turn" and table["you"] in table["asked"] and not special


def _shithead_plays(view: Json) -> list[Offer]:
    table = view["table"]
    cards = [] if table["question"] else view["hand"] or table["seats"][table["you"]]["up"]
    return [
        Offer({"type": "play", "cards": [card] * copies}, NO_FIELDS)
        for card in dict.fromkeys(cards)
        for copies in range(1, cards.count(card) + 1)
    ]


def _mad_plays(view: Json, rules: Rules) -> list[Offer]:
    """The seat's offers at an imagined table with no colour, where nearly every card fits."""
    table, hand = view["table"], view["hand"]
    you = table["you"]
    state = MadState(
        secret="",
        seats=list(table["seats"]),
        dealer=table["dealer"],
        direction=table["direction"],
        hands={seat: list(hand) if seat == you else [] for seat in table["seats"]},
        stock=[],
        pile=[],
        serial=0,
        colour=None,
        today=table["weekday"],
        turn=you,
        out=table["out"] + table["resigned"],
        spoiled=[Spoiled(face, None) for face in table["spoiled"]],
    )
    variant = rules if isinstance(rules, Variant) else replace(PRESETS["mad"], deck=dict.fromkeys(rules, 1))
    imagined = MadTable.at_rest(variant, state, ["zu-toll"])
    rows = imagined.game.cards
    offers = [offer for offer in imagined.offers(you) if offer.move["type"] == "play"]
    by_day = [card for card in dict.fromkeys(hand) if rows[card].day or card in table["spoiled"]]
    waiting = [card for card in by_day if not rows[card].wild and not rows[card].never_played]
    return offers + [Offer({"type": "play", "cards": [card]}, NO_FIELDS) for card in waiting]


def _coming_question(view: Json) -> list[Offer]:
    """The first that the open chain will put to this seat."""
    hand, you = view["hand"], view["table"]["you"]
    for entry in view["table"].get("forecast", ()):
        effect = entry["effect"]
        gives = (effect == "give" and entry["from"] == you) or (effect == "collect" and entry["seat"] != you)
        if gives and not entry["picker"] and entry.get("due", entry["amount"]) < len(hand):
            return [Offer({"type": "choose"}, {"cards": PickFrom(hand, entry["amount"], entry["amount"])})]
        if effect == "late_wish" and entry["seat"] == you:
            return [Offer({"type": "choose"}, {"colour": ANY_COLOUR})]
    return []
