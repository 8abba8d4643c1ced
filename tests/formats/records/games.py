"""Random games with their events, and the records of them."""

import random

import msgspec

from games import engine
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation.soak import Findings, Soaking
from games.engine.chance import secret_from_seed
from games.formats.records.record import Record, RecordedMove, RecordedSeat
from tests.support.random_variants import shithead_variant, variant_with_new_cards

RANDOM_VARIANTS = {"mad": stuffed_variant, "new cards": variant_with_new_cards, "powers": shithead_variant}


def random_game(kind, number):
    """Yields the table and the events of each move, the deal first. The soak test's players make them."""
    dice = random.Random(f"{kind} {number}")
    if kind in RANDOM_VARIANTS:
        variant, seats = RANDOM_VARIANTS[kind](dice)
        variant = variant.with_options(max_turns=min(variant.options.get("max_turns", 80), 80))
    else:
        variant = engine.PRESETS[kind].with_options(max_turns=150, free_pickup=dice.random() < 0.3)
        seats = dice.randint(variant.min_seats, variant.max_seats)
    players = Soaking(variant, seats, dice, Findings(), audit=0)
    table, events = engine.start(variant, seats, secret_from_seed(number), weekday="friday")
    players.table = table
    while True:
        yield table, msgspec.convert(msgspec.to_builtins(events), list[engine.Event])
        if not (waiting := table.waiting()):
            return
        # The soak test seldom disturbs a question, and that is where cards are hardest to follow.
        chance = dice.random() if waiting.kind in ("question", "look") else 1
        if chance < 0.02:
            events = table.resign(dice.choice(table.state.seats_in()))
        elif chance < 0.1:
            events = table.time_out(dice.choice(waiting.seats))
        else:
            events = players._step(waiting)


def random_record(kind, number):
    """As plain data."""
    steps = list(random_game(kind, number))
    table, moves = steps[0][0], [events or [engine.Event("window_closed")] for _, events in steps]
    record = Record(
        id=number,
        url=f"http://127.0.0.1:8000/games/{number}/",
        variant=table.snapshot()["variant"],
        seats=[RecordedSeat(seat, f"player {seat}", False) for seat in table.state.seats],
        secret=table.state.secret,
        secret_hash=engine.secret_hash(table.state.secret),
        result=table.result.as_json(),
        moves=[
            RecordedMove(seq=seq, time="2025-01-01T12:00:00Z", cause="player", seat=None, events=events)
            for seq, events in enumerate(moves, 1)
        ],
    )
    return msgspec.json.decode(msgspec.json.encode(record))
