import pytest

from games.bots.order_types import AnswerOrder, AtOnce
from games.bots.orders import USUAL, BadOrder, Orders, cards_for_orders, check_orders, follow
from games.bots.seat_view import SeatView
from games.engine import PRESETS
from tests.engine.positions import STOCK, mad, make
from tests.support.cases import build

WOLLIG = "A play wollig target=B colour=blue"
X_MAL = "C blitz x-mal colour=red"
ATTACKS = "wollig tauschen och joker wuell-einer x-trem mischt-mal"


def done(orders, seat, *moves, holding="", **position):
    """What the orders do, as `verb card`."""
    add = {"A": "" if "hands" in position else ATTACKS, "C": "x-mal madig"}
    table = mad(*moves, add=add | {seat: f"{add.get(seat, '')} {holding}"}, **position)
    move = follow(SeatView(table, seat), orders)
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


@pytest.mark.parametrize("card", ["potz-blitz", "x-mal", "schpock", "mib", "du-arsch", "na-gut", "hmpf"])
def test_a_card_that_would_hurt_or_be_wasted_stays_in_the_hand(card):
    assert done(Orders(answers=[AnswerOrder(card, draw=3)]), "B", WOLLIG, holding=card) is None


@pytest.mark.parametrize(
    ("points", "expected"), [("666 blue-6 green-4", None), ("666 blue-6", "blitz red-1")]
)
def test_no_number_breaks_exactly_33(points, expected):
    assert done(USUAL, "B", "A play red-1", holding=f"red-1 {points}") == expected


@pytest.mark.parametrize(("number", "expected"), [("blue-2", None), ("green-1", "blitz green-1")])
def test_a_number_for_x_mal_rids_no_rival_of_more_cards(number, expected):
    moves, hands = ("A play red-gib-zwei target=B", X_MAL), {"A": "red-gib-zwei red-1 red-2 red-3 red-4"}
    assert done(Orders(x_mal_number=number), "D", *moves, holding=number, hands=hands) == expected


@pytest.mark.parametrize(
    ("ender", "hand", "defends"),
    [
        ("joker", "red-1", False),
        ("joker", "666 red-6", True),
        ("joker", "666 red-6 red-4", False),
        ("antijoker", "red-1", True),
        ("antijoker", "666 red-6", False),
    ],
)
def test_a_count_is_cancelled_only_by_one_who_would_lose_it(ender, hand, defends):
    """The third hand has exactly 33 with its Verteidiger."""
    others = "blue-6 green-6 yellow-6"
    hands = {"A": f"{ender} {others}", "B": hand, "C": "blue-5", "D": others}
    for orders in (USUAL, Orders(answers=[AnswerOrder("verteidiger", going_out=True)])):
        made = done(orders, "B", f"A play {ender} colour=red", holding="verteidiger", hands=hands)
        assert (made == "defend verteidiger") == defends


def test_a_swap_for_a_much_smaller_hand_is_let_through():
    hands = {"A": "tauschen red-1", "B": "red-2 blue-2 green-2 green-3"}
    assert (
        done(USUAL, "B", "A play tauschen target=B colour=red", holding="verteidiger", hands=hands) == "pass"
    )


def test_a_last_tauschen_puts_not_its_player_out_but_the_other():
    orders, last = Orders(answers=[AnswerOrder("bssss", going_out=True)]), {"A": "tauschen"}
    assert done(orders, "B", "A play tauschen target=B colour=red", holding="bssss", hands=last) is None


@pytest.mark.parametrize(
    ("last", "move", "hand", "expected"),
    [
        ("red-1", "red-1", "madig blue-6 blue-6 blue-6 blue-6 blue-4", "madig"),
        ("wollig", "wollig target=B colour=red", "ach-noe madig blue-1", "madig"),
        ("red-gib-zwei green-1 green-2", "red-gib-zwei target=B", "verteidiger blue-1 blue-2", "verteidiger"),
        ("red-zieh-eine", "red-zieh-eine", "verteidiger blue-1", "verteidiger"),
        ("red-zieh-eine", "red-zieh-eine", "hmpf blue-1", "hmpf"),
    ],
)
def test_the_usual_orders_lay_the_card_that_saves_the_game(last, move, hand, expected):
    hands = {"A": last, "B": hand}
    table = build({"variant": "mad", "seats": "A B", "pile": "red-3", "stock": STOCK, "hands": hands})
    make(table, f"A play {move}")
    assert follow(SeatView(table, "B"), USUAL)["cards"] == [expected]


WINDOWS = {
    "small_attack": ("A play red-zieh-eine", "red-zieh-eine red-1"),
    "big_attack": (WOLLIG, "wollig red-1"),
    "hand": ("A play tauschen target=B colour=red", "tauschen red-1 red-2 red-3 red-4"),
    "last_card": ("A play red-1", "red-1"),
    "joker": ("A play joker colour=red", "joker red-1"),
    "other": ("A play wuell-einer colour=red", "wuell-einer red-1"),
}


@pytest.mark.parametrize("situation", WINDOWS)
def test_each_situation_has_its_own_choice(situation):
    move, hand = WINDOWS[situation]
    for acts_in in WINDOWS:
        orders = Orders(blitz_identical=True, at_once=AtOnce(**{acts_in: []}))
        assert bool(done(orders, "B", move, holding="red-1", hands={"A": hand})) == (acts_in == situation)


def test_a_window_of_two_kinds_waits_if_either_says_so():
    for at_once, expected in ((AtOnce(big_attack=[]), None), (AtOnce(big_attack=[], last_card=[]), "pass")):
        assert done(Orders(at_once=at_once), "B", WOLLIG, hands={"A": "wollig"}) == expected


def test_each_defence_and_blitz_that_is_offered_for_a_situation_helps_there():
    variant = PRESETS["mad"]
    offered = cards_for_orders(variant)
    assert not {"potz-blitz", "x-mal", "schpock", "mib", "du-arsch", "na-gut", "ba"} & {
        card for cards in offered.values() for card in cards
    }
    answering = [card for card, row in variant.mad_rules.cards.items() if row.answer or row.blitz]
    last_attacks = [(WOLLIG, "wollig"), ("A play red-gib-zwei target=B", "red-gib-zwei red-1 red-2")]
    for situation, window in WINDOWS.items():
        for kind in [kind for kind in offered[situation] if kind in answering]:
            orders = Orders(at_once=AtOnce(**{"small_attack": [], "big_attack": [], situation: [kind]}))
            tried = [window, *last_attacks] if situation == "last_card" else [window]
            made = [
                done(orders, "B", move, holding=kind, hands={"A": hand, "B": "666 red-6"})
                for move, hand in tried
            ]
            assert any(each.endswith(kind) for each in made), (situation, kind)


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
        ({"at_once": {"joker": ["verteidiger", "red-zieh-eine"]}}, "no_answer_card", "at_once.joker[1]"),
        ({"at_once": {"joker": ["ba"]}}, "no_answer_card", "at_once.joker[0]"),
        ({"at_once": {"sunday": []}}, "bad_shape", "at_once.sunday"),
    ],
)
def test_bad_orders_name_the_key(raw, code, field):
    with pytest.raises(BadOrder) as raised:
        check_orders(raw, PRESETS["mad-starter"])
    assert (raised.value.code, raised.value.field) == (code, field)
