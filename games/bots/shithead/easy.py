"""The easy level: shed low cards, and keep the ones that always fit for last."""

from games.bots.offers import at_random, with_verbs
from games.bots.shithead import thrift
from games.engine import Variant
from games.engine.moves import Dice, Json, Move
from games.engine.shithead.cards import Rules, in_order


def decide(view: Json, dice: Dice, variant: Variant) -> Move:
    rules = variant.shithead_rules
    # Of each verb, the first offer has the fewest or the lowest cards.
    offers = {offer["move"]["type"]: offer for offer in reversed(view["offers"])}
    if "choose" in offers:
        return {"type": "choose", "cards": in_order(view["hand"], rules)[-rules.options.table_cards :]}
    if found := plays(view, rules):
        return found[0]
    verb = next(verb for verb in ("blitz", "flip", "gamble", "pickup", "pass") if verb in offers)
    return at_random(offers[verb], dice)


def plays(view: Json, rules: Rules) -> list[Move]:
    """What the seat can lay on its turn, the cheapest first."""
    own = view["table"]["seats"][view["table"]["you"]]
    minds_last = rules.options.no_special_finish and not own["down"] and not view["table"]["stock"]
    plain = [card for card in view["hand"] + own["up"] if not rules.ranks[card].special]
    held = len(view["hand"] or own["up"])

    def cost(move: Move) -> tuple[object, ...]:
        """Sort plays: the lowest card first, and an ordinary one kept to finish on."""
        card, copies = move["cards"][0], len(move["cards"])
        strands = minds_last and move["cards"] == plain and len(view["hand"] + own["up"]) > copies
        return strands, rules.height(card), thrift.cost(move["cards"], held, rules)

    return sorted((thrift.named(offer, rules) for offer in with_verbs(view, "play")), key=cost)
