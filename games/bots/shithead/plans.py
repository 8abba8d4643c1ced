"""Plans, forced moves and moves ahead in Shithead. `by_game.Planning` says what each function is for."""

from games.bots.offers import with_verbs
from games.bots.order_types import Plan, Stop
from games.bots.shithead.thrift import named
from games.engine import Variant
from games.engine.moves import Json, Move, Offer, Seat
from games.engine.shithead.cards import in_order
from games.engine.shithead.legality import layings


def plays_ahead(view: Json, variant: Variant) -> list[Offer]:
    """All that the seat could lay on an empty pile."""
    table = view["table"]
    cards = [] if table["question"] else view["hand"] or table["seats"][table["you"]]["up"]
    rules = variant.shithead_rules
    return layings(cards, rules.fitting[None], rules, "play")


def answers_ahead(view: Json) -> list[Offer]:
    return []


def rankable(view: Json, variant: Variant) -> list[Offer]:
    """Every rank of the deck, since the hand is refilled on each turn. The lowest comes first."""
    return [
        Offer({"type": "play", "cards": [card]}) for card in in_order(variant.deck, variant.shithead_rules)
    ]


def still_ranked(view: Json, plan: Plan) -> list[Move]:
    return plan.cards


def suggest(view: Json, variant: Variant, offers: list[Offer]) -> Plan:
    """Rank the cards from the lowest up, but for the trumps."""
    rules = variant.shithead_rules
    plain = [offer.move for offer in offers if not rules.ranks[offer.cards()[0]].trump]
    return Plan(plain, stuck="gamble" if rules.options.gambling else "pickup", blind=True, together=True)


def cards_left(table: Json, seat: Seat) -> int:
    shown = table["seats"][seat]
    return int(shown["cards"] + len(shown["up"]) + len(shown["down"]))


def take_turn(view: Json, variant: Variant, plan: Plan) -> Move | Stop:
    plays, rules = with_verbs(view, "play"), variant.shithead_rules
    ranked = [move["cards"][0] for move in plan.cards]
    along = set(ranked) - rules.wilds
    for card in ranked:
        # A run may hold only ranked cards, and a wild waits for its own place in the ranking.
        ways = [
            each
            for each in plays
            if (cards := each["move"]["cards"])[0] == card and {*cards} <= {card, *along}
        ]
        if ways:
            together = plan.together and not rules.ranks[card].trump
            return named(
                max(ways, key=lambda each: len(each["move"]["cards"])) if together else ways[0], rules
            )
    if plays:
        return "unranked"
    if flips := with_verbs(view, "flip"):
        return _filled(flips[0]) if plan.blind else "blind"
    offers = with_verbs(view, "pass", *((plan.stuck, "pickup", "gamble") if plan.stuck else ()))
    return _filled(offers[0]) if offers else "stuck"


def answer(view: Json, variant: Variant, plan: Plan) -> Move | None:
    return None


def forced(view: Json) -> Move | None:
    """The only move, unless it lays a card that the seat can see."""
    first, *others = with_verbs(view, "play", "flip", "gamble", "pickup", "pass")
    return None if others or first["move"]["type"] == "play" else _filled(first)


def _filled(offer: Json) -> Move:
    """One blind card is as good as another."""
    move: Move = offer["move"] | {key: field["one_of"][0] for key, field in offer["fields"].items()}
    return move
