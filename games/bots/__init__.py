"""Computer players: what a seat may know in, a move out. They are given nothing else, so they can't cheat."""

import msgspec

from games.bots import calling, loops
from games.bots.by_game import SKILLS, Memory
from games.bots.offers import random_move
from games.engine import PRESETS, Variant
from games.engine.moves import Dice, Json, Move

__all__ = ["EASY", "STRONG", "Memory", "decide", "random_move", "recall"]

EASY, STRONG = "easy", "strong"


def recall(variant: Variant, stored: Json | None = None) -> Memory:
    """The memory that was stored, or an empty one."""
    return msgspec.convert(stored or {}, SKILLS[variant.game].memory)


def decide(
    view: Json,
    dice: Dice,
    *,
    level: str = EASY,
    variant: Variant | None = None,
    memory: Memory | None = None,
    stands_in: bool = False,
) -> Move | None:
    """The move for the seat whose `Table.view` this is. None only if nobody waits for that seat.

    With no `variant` it goes by the preset that is named after the game. One that `stands_in` for a person
    never forgets to call "MAD!".
    """
    variant, careless = variant or PRESETS[view["table"]["game"]], level == EASY and not stands_in
    if move := calling.before_playing(view, variant, dice, careless=careless):
        return move
    move = _play(calling.without_calls(view), dice, level, variant, memory)
    return move and calling.unless_forgotten(move, view, dice, careless=careless)


def _play(view: Json, dice: Dice, level: str, variant: Variant, memory: Memory | None) -> Move | None:
    if not view["offers"]:
        return None
    if loops.strays(view, dice):
        return loops.stray_move(view, dice)
    skills = SKILLS[view["table"]["game"]]
    if level == STRONG:
        return skills.strong(view, dice, variant, memory or recall(variant))
    return skills.easy(view, dice, variant)
