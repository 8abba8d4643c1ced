"""Shithead for the computer: shed low cards, and keep the ones that always fit for last."""

from games.bots.offers import at_random
from games.engine.moves import Dice, Json, Move
from games.engine.shithead.cards import ORDER, RANKS, TABLE_CARDS


def decide(view: Json, dice: Dice) -> Move:
    offers = {offer["move"]["type"]: offer for offer in view["offers"]}
    if "choose" in offers:
        return {"type": "choose", "cards": sorted(view["hand"], key=ORDER.__getitem__)[-TABLE_CARDS:]}
    plays: list[Move] = [offer["move"] for offer in view["offers"] if offer["move"]["type"] == "play"]
    if plays:
        return min(plays, key=_cost)
    return at_random(offers.get("flip") or offers.get("gamble") or offers["pickup"], dice)


def _cost(move: Move) -> tuple[int, int]:
    """Numbers go all at once, the precious cards one at a time."""
    card, copies = move["cards"][0], len(move["cards"])
    return ORDER[card], copies if RANKS[card].value is None else -copies
