"""The moves that a seat can hand in ahead in MAD."""

from games.engine import Variant
from games.engine.mad.cards import ZU_TOLL
from games.engine.mad.imagining import state_from_view
from games.engine.mad.table import MadTable
from games.engine.mad.uses import ANY_COLOUR
from games.engine.moves import NO_FIELDS, Json, Offer, PickFrom


def plays(view: Json, variant: Variant) -> list[Offer]:
    """The seat's offers on a pile with no colour, where nearly all fit, and its cards that wait for a day."""
    table, hand, rules = view["table"], view["hand"], variant.mad_rules()
    state = state_from_view(table | {"pile": []}, {table["you"]: hand}, rules)
    state.open = []  # An Ach Nö that is handed in names no open hand.
    offers = MadTable.at_rest(variant, state, [ZU_TOLL]).offers(table["you"])
    rows = rules.cards
    by_day = [card for card in dict.fromkeys(hand) if rows[card].day or card in table["spoiled"]]
    waiting = [card for card in by_day if not rows[card].wild and not rows[card].never_played]
    return [offer for offer in offers if offer.move["type"] == "play"] + [
        Offer({"type": "play", "cards": [card]}, NO_FIELDS) for card in waiting
    ]


def answers(view: Json) -> list[Offer]:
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
