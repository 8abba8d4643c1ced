"""Plans, forced moves and moves ahead in MAD. `by_game.Planning` says what each function is for."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from games.bots.mad import threats
from games.bots.offers import is_offered, with_verbs
from games.bots.order_types import Plan, Stop
from games.engine import Variant
from games.engine.mad.cards import ZU_TOLL, Card
from games.engine.mad.imagining import state_from_view
from games.engine.mad.table import MadTable
from games.engine.mad.uses import ANY_COLOUR
from games.engine.moves import Json, Move, Offer, PickFrom, Seat
from games.engine.shapes import SUITS

_PLAIN_EFFECTS = ("number", "direction", "draw", "skip", "give")
"""Those of the coloured cards. A variant's coloured card or number with any other is as weighty as a wild."""


def plays_ahead(view: Json, variant: Variant) -> list[Offer]:
    """The seat's offers on a pile with no colour, where nearly all fit, and its cards that wait for a day."""
    table, hand, rules = view["table"], view["hand"], variant.mad_rules
    state = state_from_view(table | {"pile": []}, {table["you"]: hand}, rules)
    state.open = []  # An Ach Nö that is handed in names no open hand.
    offers = MadTable.at_rest(variant, state, [ZU_TOLL]).offers(table["you"])
    rows = rules.cards
    by_day = [card for card in dict.fromkeys(hand) if rows[card].day or card in table["spoiled"]]
    waiting = [card for card in by_day if not rows[card].wild and not rows[card].never_played]
    plays = [offer for offer in offers if offer.move["type"] == "play" and "call" not in offer.move]
    later = [Offer({"type": "play", "cards": [card]}) for card in waiting]
    return plays + [offer for offer in later if offer not in plays]


rankable = plays_ahead


def still_ranked(view: Json, plan: Plan) -> list[Move]:
    """Those that it holds. A Wollig that is drawn later doesn't get the victim of the last."""
    return [move for move in plan.cards if move["cards"][0] in view["hand"]]


def answers_ahead(view: Json) -> list[Offer]:
    hand, you = view["hand"], view["table"]["you"]
    for entry in view["table"]["forecast"]:
        effect = entry["effect"]
        gives = (effect == "give" and entry["from"] == you) or (effect == "collect" and entry["seat"] != you)
        if gives and not entry["picker"] and entry.get("due", entry["amount"]) < len(hand):
            return [Offer({"type": "choose"}, {"cards": PickFrom(hand, entry["amount"], entry["amount"])})]
        if effect == "late_wish" and entry["seat"] == you:
            return [Offer({"type": "choose"}, {"colour": ANY_COLOUR})]
    return []


def suggest(view: Json, variant: Variant, offers: list[Offer]) -> Plan:
    """Rank the plain cards: those that rarely fit, Gib zwei, then the colours held most, high ones first."""
    table, rows = view["table"], variant.mad_rules.cards
    held = Counter(rows[card].colour for card in view["hand"])

    def urgency(offer: Offer) -> tuple[object, ...]:
        (card,) = offer.cards()
        row = rows[card]
        rarely_fits = row.colour not in SUITS or card in table["spoiled"]
        return rarely_fits, row.effect == "give", held[row.colour], row.colour or "", row.points

    plain = [offer for offer in offers if _is_plain(rows[offer.cards()[0]])]
    ranked = sorted(plain, key=urgency, reverse=True)
    return Plan([_filled(table, offer.as_json()) for offer in ranked], gives=True)


def cards_left(table: Json, seat: Seat) -> int:
    count: int = table["seats"][seat]["cards"]
    return count


def take_turn(view: Json, variant: Variant, plan: Plan) -> Move | Stop:
    table, rows, plays = view["table"], variant.mad_rules.cards, with_verbs(view, "play")
    if move := forced(view):
        return move
    if threats.lacks_number(table):
        # The first in the list could be a 6 on the seat's own penalty.
        return "choice"
    fitting = {offer["move"]["cards"][0]: offer for offer in plays}
    ranked = {move["cards"][0]: move for move in plan.cards if move["cards"][0] in fitting}
    for card, move in ranked.items():
        if is_offered(move, plays):
            return move
        # As a last card, a number can have lost its effect, and with that the keys that were planned.
        if _is_plain(rows[card]) or not (rows[card].special or fitting[card]["fields"]):
            return _filled(table, fitting[card])
    if table["drawn"] and _is_plain(rows[table["drawn"]]):
        return _filled(table, fitting[table["drawn"]])
    return "choice" if ranked else "unranked"


def answer(view: Json, variant: Variant, plan: Plan) -> Move | None:
    """Give away the cards that can never be played, and then the first of the plan, if those are enough."""
    if not plan.gives or view["table"]["question"]["kind"] != "give":
        return None
    offer, rows = view["offers"][0], variant.mad_rules.cards
    pool, count = offer["fields"]["cards"]["pick_from"], offer["fields"]["cards"]["max"]
    dead = [card for card in pool if rows[card].never_played and not rows[card].wild]
    cards = dead + [card for move in plan.cards for card in pool if card == move["cards"][0]]
    return offer["move"] | {"cards": cards[:count]} if len(cards) >= count else None


def forced(view: Json) -> Move | None:
    """Draw or pass, if no card can be played or blitzed."""
    first: Move = with_verbs(view, "play", "blitz", "draw", "pass")[0]["move"]
    return None if "cards" in first else first


def _is_plain(row: Card) -> bool:
    return not row.wild and row.effect in _PLAIN_EFFECTS


def _filled(table: Json, offer: Mapping[str, Any]) -> Move:
    """A plain card's move. It aims at the smallest hand, and turns play towards the larger neighbour."""
    move, you = dict(offer["move"]), table["you"]
    if field := offer["fields"].get("target"):
        rivals = [seat for seat in threats.circle(table, you) if seat in field["one_of"]]
        move["target"] = min(rivals, key=lambda seat: cards_left(table, seat))
    if field := offer["fields"].get("direction"):
        nexts = {way: threats.circle(table, you, way)[0] for way in field["one_of"]}
        move["direction"] = max(nexts, key=lambda way: cards_left(table, nexts[way]))
    return move
