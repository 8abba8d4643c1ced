"""Following a game's events from the middle, so that a late page of a replay costs what an early one does.

Checkpoints hold every hidden card. They stay in this process's memory, where they can't outlast a restored
backup or a change of the code, as they would in Redis.
"""

import logging
from collections.abc import Iterator, Sequence

import msgspec
from django.core.cache.backends.locmem import LocMemCache

from games.engine import Event
from games.formats.by_game import BY_GAME
from games.formats.records.facts import Fault
from games.formats.records.replay import Replay
from games.models import Game, Move
from games.services import packs
from madsite.runtime import priority

logger = logging.getLogger(__name__)

EVERY = 100

cache = LocMemCache("checkpoints", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 1000}})
"""A `Replay` by game and `seq`. It stores and gives out copies, and drops the least recently used."""


def follow(game: Game, moves: Sequence[Move]) -> Iterator[tuple[Move, Replay]]:
    """Yield each of some consecutive moves with the replay just after it, until the events don't add up."""
    if not moves:
        return
    before = moves[0].seq - 1
    start, replay = _nearest(game, before)
    by_seq = {move.seq: move for move in moves}
    for seq, events in (*packs.events(game, start, before), *((move.seq, move.events) for move in moves)):
        priority.give_way()
        try:
            replay.follow(msgspec.convert(events, list[Event]))
        except Fault as fault:
            logger.warning("Game %s can't be replayed from move %s on: %s.", game.pk, seq, fault)
            return
        if seq % EVERY == 0:
            cache.add(_key(game, seq), replay)
        if seq in by_seq:
            yield by_seq[seq], replay


def _nearest(game: Game, seq: int) -> tuple[int, Replay]:
    """Return the last checkpoint up to `seq` with its own `seq`, or else a replay from before the deal."""
    for start in range(seq - seq % EVERY, 0, -EVERY):
        if replay := cache.get(_key(game, start)):
            return start, replay
    rules = game.rules
    return 0, BY_GAME[rules.game].replay(rules, game.names())


def _key(game: Game, seq: int) -> str:
    return f"{game.pk}:{game.secret_hash}:{seq}"
