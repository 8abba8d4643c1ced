"""Breaking out of a loop. Players who always make their best move can go round and round for ever."""

from games.bots.offers import at_random
from games.engine.moves import Dice, Json, Move, any_of

ODDS = 4
"""At a stalled table, one decision in so many is left to chance. The rest still head for the end."""
MOST_PICKED_UP = 3
"""The largest pile that it picks up by choice."""


def strays(view: Json, dice: Dice) -> bool:
    """Whether to leave this decision to chance."""
    table = view["table"]
    return "stalled" in table and table["phase"] in ("turn", "window") and dice.randrange(ODDS) == 0


def stray_move(view: Json, dice: Dice) -> Move | None:
    """A random move if the seat is waited for, and else none, since blitzes can make a loop too."""
    table, offers = view["table"], view["offers"]
    if table["you"] not in table["asked"]:
        return None
    if len(table["pile"]) > MOST_PICKED_UP:
        offers = [offer for offer in offers if offer["move"]["type"] != "pickup"] or offers
    return at_random(any_of(dice, offers), dice)
