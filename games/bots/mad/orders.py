"""Standing orders and moves ahead in MAD."""

from games.bots.mad import threats
from games.bots.mad.easy import fill
from games.bots.offers import with_verbs
from games.bots.order_types import BadOrder, Orders, read
from games.engine import PRESETS, Variant
from games.engine.mad import blanks
from games.engine.mad.cards import BA, CARDS, ZU_TOLL, Rows
from games.engine.mad.effects import EFFECTS
from games.engine.mad.imagining import state_from_view
from games.engine.mad.table import MadTable
from games.engine.mad.uses import ANY_COLOUR
from games.engine.moves import CardId, Dice, Json, Move, Offer, PickFrom

FULL_DECK = PRESETS["mad"]
"""The variant for a player's default orders. An order for a card that a game lacks just never applies."""


def _can_answer(card: CardId, rows: Rows) -> bool:
    # An order can't say what Ba should stand for.
    row = rows.get(card)
    return bool(row and card != BA and (row.answer or row.blitz or EFFECTS[row.effect].reflect or row.same))


def _can_multiply(card: CardId) -> bool:
    return card in CARDS and not CARDS[card].special and not CARDS[card].day


def cards_for_orders(variant: Variant) -> dict[str, list[CardId]]:
    rows = variant.mad_rules.cards
    return {
        "answers": [card for card in variant.deck if _can_answer(card, rows)],
        "numbers": [card for card in variant.deck if _can_multiply(card)],
    }


def check_orders(raw: object, variant: Variant) -> Orders:
    """Read orders for a variant of any game, or raise `BadOrder`. They can name any card of MAD."""
    orders, rows = read(raw, Orders), blanks.rows(variant.new_cards)
    for at, answer in enumerate(orders.answers):
        if not _can_answer(answer.card, rows):
            raise BadOrder("no_answer_card", f"answers[{at}].card")
        if not (answer.draw or answer.lose_hand or answer.going_out):
            raise BadOrder("no_condition", f"answers[{at}]")
    if orders.x_mal_number is not None and not _can_multiply(orders.x_mal_number):
        raise BadOrder("no_number", "x_mal_number")
    return orders


def follow(view: Json, orders: Orders, dice: Dice) -> Move | None:
    offer = _answer(view, orders) or _factor(view, orders) or _identical(view, orders) or _pass(view, orders)
    return fill(view, offer, dice) if offer else None


def _with_card(view: Json, card: CardId | None, *verbs: str) -> Json | None:
    return next((offer for offer in with_verbs(view, *verbs) if offer["move"]["cards"] == [card]), None)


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
    """The offer to lay its number on X-Mal, unless that would freely multiply its own trouble."""
    table, card = view["table"], orders.x_mal_number
    if card is None or not threats.lacks_number(table):
        return None
    bound = any(entry["effect"] == "bound" for entry in table["forecast"])
    harmless = bound or CARDS[card].points == 1 or not threats.is_hit(table)
    return _with_card(view, card, "blitz", "play") if harmless else None


def _identical(view: Json, orders: Orders) -> Json | None:
    """The offer to blitz an identical number, unless that would seal an attack that it could answer."""
    table = view["table"]
    if not orders.blitz_identical or threats.lacks_number(table) or table["number"] is None:
        return None
    offer = _with_card(view, f"{table['colour']}-{table['number']}", "blitz")
    other_answers = len(with_verbs(view, "blitz", "defend")) > 1
    return None if other_answers and threats.is_hit(table) else offer


def _pass(view: Json, orders: Orders) -> Json | None:
    table = view["table"]
    if table["phase"] != "window" or table["you"] not in table["asked"]:
        return None
    has_answer = bool(with_verbs(view, "blitz", "defend"))
    last_chance = has_answer and (threats.rival_finishes(table) or table["free"])
    concerned = threats.is_hit(table) or last_chance or with_verbs(view, "defend")
    if (orders.accept_without_answer and not has_answer) or (orders.wait_only_if_concerned and not concerned):
        return with_verbs(view, "pass")[0]
    return None


def plays_ahead(view: Json, variant: Variant) -> list[Offer]:
    """The seat's offers on a pile with no colour, where nearly all fit, and its cards that wait for a day."""
    table, hand, rules = view["table"], view["hand"], variant.mad_rules
    state = state_from_view(table | {"pile": []}, {table["you"]: hand}, rules)
    state.open = []  # An Ach Nö that is handed in names no open hand.
    offers = MadTable.at_rest(variant, state, [ZU_TOLL]).offers(table["you"])
    rows = rules.cards
    by_day = [card for card in dict.fromkeys(hand) if rows[card].day or card in table["spoiled"]]
    waiting = [card for card in by_day if not rows[card].wild and not rows[card].never_played]
    offers += [Offer({"type": "play", "cards": [card]}) for card in waiting]
    return [offer for offer in offers if offer.move["type"] == "play"]


def answers_ahead(view: Json) -> list[Offer]:
    """The offer for the first question that the open chain will put to this seat."""
    hand, you = view["hand"], view["table"]["you"]
    for entry in view["table"]["forecast"]:
        effect = entry["effect"]
        gives = (effect == "give" and entry["from"] == you) or (effect == "collect" and entry["seat"] != you)
        if gives and not entry["picker"] and entry.get("due", entry["amount"]) < len(hand):
            return [Offer({"type": "choose"}, {"cards": PickFrom(hand, entry["amount"], entry["amount"])})]
        if effect == "late_wish" and entry["seat"] == you:
            return [Offer({"type": "choose"}, {"colour": ANY_COLOUR})]
    return []
