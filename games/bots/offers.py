"""Filling in offers as the API gives them."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engine.moves import Dice, Field, FreeText, Json, Move, Offer, OneOf, PickFrom, any_of


def _field(spec: Json) -> Field:
    kind = OneOf if "one_of" in spec else PickFrom if "pick_from" in spec else FreeText
    return kind(**spec)


def as_offer(offer: Mapping[str, Any]) -> Offer:
    return Offer(offer["move"], {key: _field(spec) for key, spec in offer["fields"].items()})


def is_offered(move: Move, offers: Iterable[Mapping[str, Any]]) -> bool:
    return any(as_offer(offer).takes(move) for offer in offers)


def at_random(offer: Mapping[str, Any], dice: Dice) -> Move:
    return as_offer(offer).sample(dice)


def is_on_turn(table: Json) -> bool:
    return table["phase"] == "turn" and table["you"] in table["asked"]


def with_verbs(view: Json, *verbs: str) -> list[Json]:
    """The view's offers with these verbs, in the order of the verbs."""
    return [offer for verb in verbs for offer in view["offers"] if offer["move"]["type"] == verb]


def random_move(view: Json, dice: Dice) -> Move | None:
    """Any legal move, or None if there is none."""
    return at_random(any_of(dice, view["offers"]), dice) if view["offers"] else None
