"""Asking a computer player for its move in a position."""

import random

from games import bots


def move_of(table, seat, level="strong", memory=None):
    return bots.decide(table.view(seat), random.Random(0), level=level, variant=table.variant, memory=memory)


def having_seen(table, seat, events):
    memory = bots.recall(table.variant)
    for event in events:
        memory.note(event.seen_by(seat), seat)
    return memory
