"""Standing orders: how a seat answers windows while its player is away."""

from collections.abc import Collection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from games.bots import threats
from games.bots.mad import fill
from games.engine.mad.cards import BA, CARDS, Rows
from games.engine.mad.effects import EFFECTS
from games.engine.moves import CardId, Dice, Json, Move

MAX_ANSWERS = 10


class BadOrder(ValueError):
    """`code` is stable, and `field` names the key at fault."""

    def __init__(self, code: str, field: str) -> None:
        super().__init__(code, field)
        self.code = code
        self.field = field

    @classmethod
    def of_shape(cls, error: msgspec.ValidationError) -> "BadOrder":
        message, _, path = str(error).partition(" - at `$.")
        unknown = message.split("`")[1] if "unknown field" in message else ""
        return cls("bad_shape", ".".join(part for part in (path.rstrip("`"), unknown[:40]) if part))


class AnswerOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """Answer with `card` if any of the conditions holds."""

    card: CardId
    draw: Annotated[int, Meta(ge=1, le=200)] | None = None
    """I would get at least this many cards."""
    lose_hand: bool = False
    going_out: bool = False
    """Someone else goes out, or ends the game."""


class Orders(Struct, frozen=True, forbid_unknown_fields=True):
    blitz_identical: bool = False
    accept_without_answer: bool = False
    wait_only_if_concerned: bool = False
    answers: Annotated[list[AnswerOrder], Meta(max_length=MAX_ANSWERS)] = field(default_factory=list)
    x_mal_number: CardId | None = None


USUAL = Orders(blitz_identical=True, accept_without_answer=True, wait_only_if_concerned=True)


def can_answer(card: CardId, rows: Rows = CARDS) -> bool:
    """Ba is left out, since an order can't say what it should stand for."""
    row = rows.get(card)
    return bool(row and card != BA and (row.answer or row.blitz or EFFECTS[row.effect].reflect or row.same))


def can_multiply(card: CardId) -> bool:
    return card in CARDS and not CARDS[card].special and not CARDS[card].day


def check_orders(raw: object, deck: Collection[CardId], rows: Rows = CARDS) -> Orders:
    try:
        orders = msgspec.convert(raw, Orders)
    except msgspec.ValidationError as error:
        raise BadOrder.of_shape(error) from error
    for at, answer in enumerate(orders.answers):
        if answer.card not in deck or not can_answer(answer.card, rows):
            raise BadOrder("no_answer_card", f"answers[{at}].card")
        if not (answer.draw or answer.lose_hand or answer.going_out):
            raise BadOrder("no_condition", f"answers[{at}]")
    number = orders.x_mal_number
    if number is not None and (number not in deck or not can_multiply(number)):
        raise BadOrder("no_number", "x_mal_number")
    return orders


def follow(view: Json, orders: Orders, dice: Dice) -> Move | None:
    """The move that the orders make now. Whether there is one never depends on `dice`."""
    if view["table"]["game"] != "mad":
        return _fourth(view, orders)
    offer = _answer(view, orders) or _factor(view, orders) or _identical(view, orders) or _pass(view, orders)
    return fill(view, offer, dice) if offer else None


def _laying(view: Json, *verbs: str) -> list[Json]:
    """The offers with these verbs, in the order of the verbs."""
    return [offer for verb in verbs for offer in view["offers"] if offer["move"]["type"] == verb]


def _fourth(view: Json, orders: Orders) -> Move | None:
    """Shithead's one blitz. A seat that is on turn, or soon will be, keeps the choice for itself."""
    table, blitzes = view["table"], _laying(view, "blitz")
    is_next = table["you"] in (table.get("next"), *table["asked"])
    return blitzes[-1]["move"] if blitzes and orders.blitz_identical and not is_next else None


def _with_card(view: Json, card: CardId | None, *verbs: str) -> Json | None:
    return next((offer for offer in _laying(view, *verbs) if offer["move"]["cards"] == [card]), None)


def _answer(view: Json, orders: Orders) -> Json | None:
    table = view["table"]
    for answer in orders.answers if table["phase"] == "window" else ():
        is_due = (
            (answer.draw and threats.cards_coming(table, table["you"]) >= answer.draw)
            or (answer.lose_hand and threats.loses_hand(table))
            or (answer.going_out and threats.rival_finishes(table))
        )
        if is_due and (offer := _with_card(view, answer.card, "defend", "blitz")):
            return offer
    return None


def _factor(view: Json, orders: Orders) -> Json | None:
    """It doesn't multiply its own player's trouble, unless that seat is bound to supply the number."""
    table, card = view["table"], orders.x_mal_number
    if card is None or not threats.lacks_number(table):
        return None
    bound = any(entry["effect"] == "bound" for entry in table["forecast"])
    harmless = bound or CARDS[card].points == 1 or not threats.is_hit(table)
    return _with_card(view, card, "blitz", "play") if harmless else None


def _identical(view: Json, orders: Orders) -> Json | None:
    """It holds back where the card would seal an attack that its player could answer."""
    table = view["table"]
    if not orders.blitz_identical or threats.lacks_number(table) or table["number"] is None:
        return None
    offer = _with_card(view, f"{table['colour']}-{table['number']}", "blitz")
    other_answers = len(_laying(view, "blitz", "defend")) > 1
    return None if other_answers and threats.is_hit(table) else offer


def _pass(view: Json, orders: Orders) -> Json | None:
    table = view["table"]
    if table["phase"] != "window" or table["you"] not in table["asked"]:
        return None
    has_answer = bool(_laying(view, "blitz", "defend"))
    last_chance = has_answer and (threats.rival_finishes(table) or table["free"])
    concerned = threats.is_hit(table) or last_chance or _laying(view, "defend")
    accepts = (orders.accept_without_answer and not has_answer) or (
        orders.wait_only_if_concerned and not concerned
    )
    return _laying(view, "pass")[0] if accepts else None
