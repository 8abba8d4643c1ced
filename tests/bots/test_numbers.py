"""Computer players, plans and orders with numbers that have an effect or points of their own."""

import random

import pytest

from games.bots import decide
from games.bots.away import Away
from games.bots.order_types import Orders
from tests.bots.orders.test_plans import basis_of, leave, play, run
from tests.engine.positions import mad, make

SEVEN_ZERO = {"7": {"effect": "swap"}, "0": {"effect": "rotate", "points": 30}}
MANY = "blue-1 blue-2 blue-4 blue-5 blue-6"


def move_of(level, table, seat):
    return decide(table.view(seat), random.Random(0), level=level, variant=table.variant)


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_swaps_a_big_hand_for_the_smallest(level):
    table = mad(hands={"A": f"red-7 red-1 {MANY}", "C": "red-4"}, numbers=SEVEN_ZERO)
    assert move_of(level, table, "A") == play("red-7", target="C")


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_keeps_its_small_hand(level):
    hands = {"A": "red-7 red-1", "B": MANY, "C": MANY, "D": MANY}
    assert move_of(level, mad(hands=hands, numbers=SEVEN_ZERO), "A") == play("red-1")
    assert move_of(level, mad(hands=hands, numbers=SEVEN_ZERO, pile="red-7", turn="B"), "A") is None


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_saves_itself_with_a_0_as_the_factor_whatever_its_points(level):
    hands = {"A": "wollig red-1", "B": "red-0 blue-2", "C": "x-mal red-4"}
    moves = ("A play wollig target=B colour=red", "C blitz x-mal colour=red")
    table = mad(*moves, hands=hands, numbers=SEVEN_ZERO)
    assert move_of(level, table, "B") == {"type": "blitz", "cards": ["red-0"]}


@pytest.mark.parametrize(("numbers", "ranked"), [({}, 3), (SEVEN_ZERO, 1)])
def test_the_suggested_plan_leaves_out_what_moves_hands(numbers, ranked):
    table = mad(hands={"A": "red-7 red-0 red-1"}, numbers=numbers)
    assert len(basis_of(table).fresh.cards) == ranked


def test_a_plan_leaves_a_drawn_7_to_its_player():
    table = mad(
        hands={"A": "blue-1 blue-2"}, stock="red-7 red-1", numbers=SEVEN_ZERO, pile="red-3 red-zieh-eine"
    )
    assert run(table, leave(table)) == ("draw", "unranked")


def test_a_planned_7_is_laid_with_its_victim_or_as_a_last_card_without():
    for rest in ("blue-1", ""):
        table = mad(hands={"A": "red-7 blue-1"}, numbers=SEVEN_ZERO)
        away = leave(table, cards=[play("red-7", target="C")])
        table.state.hands["A"] = ["red-7", *rest.split()]
        assert run(table, away)[0] == "play red-7"
        assert table.state.chain[0].aims == (["C"] if rest else [])


@pytest.mark.parametrize(
    ("numbers", "rest", "made"),
    [
        ({}, "blue-4", "blitz red-7"),
        (SEVEN_ZERO, "blue-4", ""),
        ({"7": {"effect": "draw", "hits": "next"}}, "blue-4", ""),
        (SEVEN_ZERO, "", "blitz red-7"),
    ],
)
def test_an_order_blitzes_a_twin_only_where_it_has_no_effect(numbers, rest, made):
    table = mad(hands={"A": "red-7", "C": f"red-7 {rest}"}, numbers=numbers)
    make(table, "A play red-7", "settle")
    assert run(table, Away(Orders(blitz_identical=True)), "C")[0] == made
