"""Computer players: a view in, a move out. They are given nothing else, so they can't cheat."""

from games.bots import mad, shithead
from games.bots.offers import random_move
from games.engine.moves import Dice, Json, Move

__all__ = ["decide", "random_move"]

_PLAYERS = {"mad": mad.decide, "shithead": shithead.decide}


def decide(view: Json, dice: Dice) -> Move | None:
    """The move for the seat whose `Table.view` this is. None only if nobody waits for that seat."""
    return _PLAYERS[view["table"]["game"]](view, dice) if view["offers"] else None
