import random
from itertools import islice

import pytest

from games.bots.order_types import AnswerOrder
from games.bots.orders import USUAL, BadOrder, Orders, cards_for_orders, check_orders, follow
from games.engine import PRESETS, load
from tests.engine.positions import mad, moments

WOLLIG = "A play wollig target=B colour=blue"
X_MAL = "C blitz x-mal colour=red"
ATTACKS = "wollig tauschen och joker wuell-einer x-trem mischt-mal"


def done(orders, seat, *moves, holding="", **position):
    """What the orders do, as `verb card`."""
    add = {"A": "" if "hands" in position else ATTACKS, "C": "x-mal madig"}
    table = mad(*moves, add=add | {seat: f"{add.get(seat, '')} {holding}"}, **position)
    move = follow(table.view(seat), orders, random.Random(0))
    if move:
        table.apply(seat, move)
    return move and " ".join([move["type"], *move.get("cards", ())])


@pytest.mark.parametrize(
    ("moves", "holding", "expected"),
    [
        (["A play red-1"], "red-1", "blitz red-1"),
        (["A play red-1"], "ba mib", None),
        (["A play wuell-einer colour=red"], "red-1", None),
        ([WOLLIG, X_MAL], "red-1", None),
        ([WOLLIG, X_MAL, "D blitz red-5"], "red-5", "blitz red-5"),
        ([WOLLIG, X_MAL, "D blitz red-5"], "red-5 verteidiger", None),
    ],
)
def test_blitz_an_identical_number(moves, holding, expected):
    assert done(Orders(blitz_identical=True), "B", *moves, holding=holding) == expected


@pytest.mark.parametrize(("holding", "expected"), [("", "pass"), ("verteidiger", None), ("ach-noe", None)])
def test_accept_when_i_hold_no_answer(holding, expected):
    assert done(Orders(accept_without_answer=True), "B", WOLLIG, holding=holding) == expected


@pytest.mark.parametrize(
    ("seat", "moves", "holding", "expected"),
    [
        ("B", [WOLLIG], "", None),
        ("D", [WOLLIG, X_MAL], "", "pass"),
        ("D", ["A play x-trem colour=red"], "", None),
        ("D", ["A play joker colour=red"], "", "pass"),
        ("D", ["A play joker colour=red"], "verteidiger", None),
        ("D", ["A play wuell-einer colour=green"], "", "pass"),
        ("D", ["A play wuell-einer colour=red"], "", None),
    ],
)
def test_wait_only_if_it_concerns_me(seat, moves, holding, expected):
    assert done(Orders(wait_only_if_concerned=True), seat, *moves, holding=holding) == expected


@pytest.mark.parametrize(("seat", "expected"), [("C", None), ("D", "pass")])
def test_a_last_card_waits_for_whoever_can_answer_it(seat, expected):
    assert done(Orders(wait_only_if_concerned=True), seat, "A play red-1", hands={"A": "red-1"}) == expected


@pytest.mark.parametrize(
    ("condition", "move", "fires"),
    [
        ({"draw": 3}, WOLLIG, True),
        ({"draw": 4}, WOLLIG, False),
        ({"draw": 3}, "A play och target=B colour=red", True),
        ({"draw": 1}, "A play tauschen target=B colour=red", False),
        ({"lose_hand": True}, "A play tauschen target=B colour=red", True),
        ({"lose_hand": True}, "A play mischt-mal target=C,B colour=red", True),
        ({"lose_hand": True}, "A play x-trem colour=red", True),
        ({"lose_hand": True}, WOLLIG, False),
        ({"going_out": True}, "A play joker colour=red", True),
        ({"going_out": True}, WOLLIG, False),
    ],
)
def test_answer_with_this_card(condition, move, fires):
    orders = Orders(answers=[AnswerOrder("verteidiger", **condition)])
    assert done(orders, "B", move, holding="verteidiger") == ("defend verteidiger" if fires else None)


def test_an_order_leaves_alone_a_finisher_whom_another_has_stopped():
    orders, last_card = Orders(answers=[AnswerOrder("bssss", going_out=True)]), {"A": "red-1"}
    assert done(orders, "B", "A play red-1", holding="bssss", hands=last_card) == "blitz bssss"
    assert not done(orders, "B", "A play red-1", "C blitz madig colour=red", holding="bssss", hands=last_card)


@pytest.mark.parametrize(
    ("seat", "card", "expected"),
    [("D", "blue-5", "blitz blue-5"), ("B", "blue-2", None), ("B", "green-1", "blitz green-1")],
)
def test_a_number_for_x_mal_does_not_multiply_its_owners_penalty(seat, card, expected):
    assert done(Orders(x_mal_number=card), seat, WOLLIG, X_MAL, holding=card) == expected


def test_orders_make_only_legal_moves_and_never_pass_up_a_defence():
    answers = [AnswerOrder(card, 1, True, True) for card in cards_for_orders(PRESETS["mad"])["answers"]]
    eager, made = Orders(True, True, True, answers, "red-2"), 0
    for seed in range(15):
        for table, _ in islice(moments(seed), 150):
            for seat in table.state.seats:
                view = table.view(seat)
                if move := follow(view, eager, random.Random(0)):
                    made += bool(load(table.snapshot()).apply(seat, move))
                if any(offer["move"]["type"] == "defend" for offer in view["offers"]):
                    assert follow(view, USUAL, random.Random(0)) != {"type": "pass"}
    assert made > 500


@pytest.mark.parametrize(
    ("raw", "code", "field"),
    [
        ([], "bad_shape", ""),
        ({"blitz": True}, "bad_shape", "blitz"),
        ({"blitz_identical": "yes"}, "bad_shape", "blitz_identical"),
        ({"answers": [{"card": "verteidiger", "draw": 0}]}, "bad_shape", "answers[0].draw"),
        ({"answers": [{"card": "verteidiger", "draw": 1}] * 11}, "bad_shape", "answers"),
        ({"answers": [{"card": "verteidiger"}]}, "no_condition", "answers[0]"),
        ({"answers": [{"card": "red-1", "draw": 1}]}, "no_answer_card", "answers[0].card"),
        ({"answers": [{"card": "no-such-card", "draw": 1}]}, "no_answer_card", "answers[0].card"),
        ({"x_mal_number": "murks-3"}, "no_number", "x_mal_number"),
    ],
)
def test_bad_orders_name_the_key(raw, code, field):
    with pytest.raises(BadOrder) as raised:
        check_orders(raw, PRESETS["mad-starter"])
    assert (raised.value.code, raised.value.field) == (code, field)
