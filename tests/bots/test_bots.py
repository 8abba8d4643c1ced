import random

import pytest

from games.bots import decide
from games.bots.simulation.matches import simulate
from games.engine import PRESETS, load
from tests.engine.positions import mad, moments


def move_of(table, seat):
    return decide(table.view(seat), random.Random(0))


@pytest.mark.parametrize("name", PRESETS)
def test_it_beats_random_players(name):
    tally = simulate(PRESETS[name], ["bot", "random", "random"], games=30, seed=1)
    assert tally.wins[0] > max(tally.wins[1:])
    assert tally.losses[0] < min(tally.losses[1:])


@pytest.mark.parametrize("seed", range(30))
def test_it_has_a_legal_move_whenever_it_is_waited_for(seed):
    for table, _ in moments(seed):
        for seat in table.waiting().seats[:2] if table.waiting() else ():
            assert load(table.snapshot()).apply(seat, move_of(table, seat))


def test_it_defends_itself():
    table = mad("A play wollig target=B colour=blue", add={"A": "wollig", "B": "verteidiger blue-3"})
    assert move_of(table, "B") == {"type": "defend", "cards": ["verteidiger"], "colour": "blue"}


def test_it_blitzes_an_identical_number_and_saves_its_wilds():
    table = mad("A play red-1", add={"C": "red-1", "D": "mib ach-noe bssss"})
    assert move_of(table, "C") == {"type": "blitz", "cards": ["red-1"]}
    assert move_of(table, "D") is None


def test_it_attacks_the_seat_closest_to_going_out():
    assert move_of(mad(hands={"A": "wollig blue-1", "C": "red-4"}), "A")["target"] == "C"


def test_it_does_not_end_a_game_that_it_would_lose():
    assert move_of(mad(hands={"A": "joker 666 purple-7"}), "A")["plain"] == "yes"
