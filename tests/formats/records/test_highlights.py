"""The chains that events tell, held against those that the engine had."""

from random import Random

from games import bots, engine
from games.formats.records.highlights import biggest_pile, chains, wildest_chain
from tests.support.cases import build


def told(moves):
    return [(seq, event.type, event.public) for seq, events in enumerate(moves, 1) for event in events]


def random_game(seed):
    """Returns the events of each move, and the engine's chains by the serial of their first card."""
    dice = Random(seed)
    table, events = engine.start(engine.PRESETS["mad"], 4, f"{seed:064x}", weekday="friday")
    moves, real = [events], {}
    while not table.result and len(moves) < 400:
        waiting = table.waiting()
        seats = [seat for seat in table.state.seats if table.offers(seat)]
        seat = dice.choice(seats) if seats else None
        move = seat and bots.decide(table.view(seat), dice)
        if move:
            moves.append(table.apply(seat, move))
        elif not waiting.seats:
            moves.append(table.close_window())
        if chain := table.state.chain:
            real[chain[0].serial] = [(link.seat, link.card) for link in chain if link.seat]
    return moves, [chain for chain in real.values() if chain]


def test_the_chains_are_the_engines():
    longest = 0
    for seed in range(12):
        moves, real = random_game(seed)
        assert [[(each.seat, each.card) for each in chain.cards] for chain in chains(told(moves))] == real
        longest = max(longest, *map(len, real))
    assert longest > 3


def test_plain_cards_and_single_ones_make_no_highlight():
    table = build(
        {"variant": "mad", "seats": "A B", "hands": {"A": "red-1 red-2", "B": "red-4"}, "pile": "red-3"}
    )
    events = told([table.apply("A", {"type": "play", "cards": ["red-1"]}), table.close_window()])
    assert wildest_chain(events) is None
    assert biggest_pile([(5, "picked_up", {"seat": "A", "cards": ["3"]})]) is None
