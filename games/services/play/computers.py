"""What a computer player's seat may know of a stored game, handed to `games.bots`."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from games import bots, engine
from games.engine import AnyTable, Json
from games.engine.moves import Dice
from games.models import Game, Level, Move, Seat
from games.services import packs

LOOK_BACK = 200
"""The most moves that one decision reads. A seat that has missed more starts with an empty memory."""


class StoredMemory(Struct):
    """A memory of `games.bots`, and the newest move that is in it."""

    seq: int = 0
    memory: Json | None = None


def decide(game: Game, seat: Seat, table: AnyTable, unsaved: Sequence[Move], dice: Dice) -> Json | None:
    """A computer player's move, if it makes one. `unsaved` are the moves that aren't stored yet."""
    memory = _catch_up(game, seat, table.variant, unsaved) if seat.bot_level == Level.STRONG else None
    view = table.view(seat.letter)
    return bots.decide(
        view, dice, level=seat.bot_level, variant=table.variant, memory=memory, stands_in=not seat.is_bot
    )


def _catch_up(game: Game, seat: Seat, variant: engine.Variant, unsaved: Sequence[Move]) -> bots.Memory:
    """Add the moves since the seat's last decision to its memory."""
    known = msgspec.convert(seat.bot_memory or {}, StoredMemory)
    if known.seq < game.seq - LOOK_BACK:
        known = StoredMemory(game.seq - LOOK_BACK)
    memory = bots.recall(variant, known.memory)
    stored = packs.moves(game, known.seq, game.seq - len(unsaved))
    for move in (*stored, *(move for move in unsaved if move.seq > known.seq)):
        for event in move.seen_by(seat.letter):
            memory.note(event, seat.letter)
    seat.bot_memory = msgspec.to_builtins(StoredMemory(game.seq, msgspec.to_builtins(memory)))
    return memory
