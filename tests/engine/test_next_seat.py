"""`table.next` against who then gets the turn."""

import random
from collections import Counter
from itertools import islice

import pytest

from games.engine import load
from tests.engine.positions import dealt, mad, moments
from tests.support.cases import build

ADD = {
    "A": "red-du-nicht red-welche-seite wollig joker red-gib-zwei",
    "C": "x-mal blitzableiter bssss ach-noe",
    "D": "red-2",
}


def next_of(table):
    return table.view(None)["table"]["next"]


@pytest.mark.parametrize(
    ("moves", "seat"),
    [
        ([], "B"),
        (["A play red-1"], "B"),
        (["A play red-1", "settle"], "C"),
        (["A play red-du-nicht"], "C"),
        (["A play red-welche-seite direction=counter"], "D"),
        (["A play wollig target=B colour=red"], "B"),
        (["A play red-1", "C blitz blitzableiter target=A colour=red"], "A"),
        (["A play red-1", "C blitz bssss"], "A"),
        (["A play red-du-nicht", "C blitz x-mal colour=red", "D blitz red-2", "settle"], "C"),
        (["A play joker colour=red"], None),
    ],
)
def test_the_table_says_who_is_next(moves, seat):
    assert next_of(mad(*moves, add=ADD)) == seat


def test_a_seat_that_goes_out_is_not_next():
    table = mad("A play och target=C colour=red", hands={"A": "och red-1 red-1", "B": "red-2"})
    assert next_of(table) == "C"


def test_nobody_is_next_until_the_first_move_sets_the_direction():
    assert next_of(dealt()[0]) is None


def test_in_shithead_the_dealer_is_next_unless_hidden_cards_decide():
    table, _ = dealt("shithead")
    assert next_of(table) == table.state.dealer
    assert next_of(dealt("shithead-classic")[0]) is None
    hands = {"A": "2", "B": "3", "C": "5"}
    assert next_of(build({"variant": "shithead", "seats": "A B C", "hands": hands})) == "C"


def who_gets_the_turn(table, dice):
    """Nobody answers, and questions get random choices."""
    while (waiting := table.waiting()) and waiting.kind != "turn":
        if table.is_between_deals:
            return None
        if waiting.kind == "window":
            table.close_window()
        else:
            seat = dice.choice(waiting.seats)
            table.apply(seat, dice.choice(table.offers(seat)).sample(dice))
    return waiting.seats[0] if waiting else None


def test_the_seat_that_is_named_gets_the_turn():
    dice, seen = random.Random(1), Counter()
    for seed in range(40):
        for table, _ in islice(moments(seed), 150):
            if (waiting := table.waiting()) and waiting.kind != "turn":
                named, real = next_of(table), who_gets_the_turn(load(table.snapshot()), dice)
                # A throw or a pick can still put another seat out, and so end the game.
                assert None in (named, real) or named == real, (seed, table.view(None)["table"])
                seen[named == real] += 1
    assert seen[True] > 100 * seen[False]
