"""Computer players: what a seat may know in, a move out. They are given nothing else, so they can't cheat."""

from typing import Any, Protocol

import msgspec

from games.bots import loops, mad, shithead
from games.bots.offers import random_move
from games.engine import PRESETS, Variant
from games.engine.moves import Dice, Json, Move, Seat

__all__ = ["EASY", "STRONG", "Memory", "decide", "random_move", "recall"]

EASY, STRONG = "easy", "strong"
_PLAYERS: dict[str, Any] = {"mad": mad, "shithead": shithead}


class Memory(Protocol):
    """What the strong level keeps of a game's past. `msgspec.to_builtins` makes plain data of it."""

    def note(self, event: Json, seat: Seat, variant: Variant) -> None:
        """Take in one event, as `Event.seen_by(seat)` gives it."""


def recall(variant: Variant, stored: Json | None = None) -> Memory:
    """The memory that was stored, or an empty one."""
    memory: Memory = msgspec.convert(stored or {}, _PLAYERS[variant.game].Memory)
    return memory


def decide(
    view: Json, dice: Dice, *, level: str = EASY, variant: Variant | None = None, memory: Memory | None = None
) -> Move | None:
    """The move for the seat whose `Table.view` this is. None only if nobody waits for that seat.

    With no `variant` it goes by the game's first preset.
    """
    if not view["offers"]:
        return None
    if loops.strays(view, dice):
        return loops.stray_move(view, dice)
    game = view["table"]["game"]
    player, variant = _PLAYERS[game], variant or PRESETS[game]
    move: Move | None = (
        player.decide_well(view, dice, variant, memory or recall(variant))
        if level == STRONG
        else player.decide(view, dice, variant)
    )
    return move
