"""Tables for engine tests, written like cases."""

import random

from games.bots.mad.stuffed_variants import stuffed_variant
from games.engine import PRESETS, start
from games.engine.chance import secret_from_seed
from games.formats.cases.format import read_line
from games.formats.cases.referee import settle
from tests.support.cases import build

HANDS = {"A": "red-1 blue-1", "B": "red-2 blue-2", "C": "red-4 blue-4", "D": "red-5 blue-5"}
STOCK = " ".join(f"yellow-{number}" for number in [1, 2, 3, 4, 5, 6] * 4)


def mad(*moves, hands=None, **position):
    """Four seats with two cards each and a red 3 on the pile, after these moves."""
    base = {"variant": "mad", "seats": "A B C D", "pile": "red-3", "stock": STOCK}
    table = build(base | {"hands": HANDS | (hands or {})} | position)
    make(table, *moves)
    return table


def make(table, *moves):
    """Unlike the referee, this closes windows only on `settle`."""
    events = []
    for text in moves:
        line = read_line(text, table.state.seats)
        events += table.apply(line.seat, line.move) if line.move else settle(table)
    return events


def sizes(table):
    return {seat: len(hand) for seat, hand in table.state.hands.items()}


def dealt(variant="mad", seats=4, seed=0, **details):
    return start(PRESETS[variant], seats, secret_from_seed(seed), weekday="monday", **details)


def moments(seed, variant=None):
    """A random game with many answers: the table before each move, and the events that led there."""
    dice = random.Random(seed)
    variant, seats = (PRESETS[variant], 3) if variant else stuffed_variant(dice)
    table, events = start(variant, seats, secret_from_seed(seed), weekday="friday")
    while waiting := table.waiting():
        yield table, events
        movers = [seat for seat in table.state.seats if table.offers(seat)]
        if waiting.kind == "window" and (not movers or dice.random() < 0.3):
            events = table.close_window()
        else:
            seat = dice.choice(movers)
            events = table.apply(seat, dice.choice(table.offers(seat)).sample(dice))
    yield table, events
