import random
from itertools import islice

import pytest

from games.bots.orders import Ahead, BadOrder, ahead_offers, check_ahead, take_ahead
from games.bots.simulation.matches import simulate
from games.bots.simulation.secrecy import twin
from games.engine import PRESETS
from tests.engine.positions import mad, make, moments
from tests.support.cases import build


def hand_in(table, seat, **raw):
    return check_ahead(raw, table.view(seat), table.variant)


def play(*cards, **keys):
    return {"type": "play", "cards": list(cards), **keys}


@pytest.mark.parametrize(("card", "fits"), [("red-2", True), ("blue-2", False)])
def test_the_card_is_played_if_it_still_fits_and_is_used_up_either_way(card, fits):
    table = mad()
    ahead = hand_in(table, "B", play=play(card))
    make(table, "A play red-1")
    assert take_ahead(table.view("B"), ahead) == (None, ahead)
    make(table, "settle")
    assert take_ahead(table.view("B"), ahead) == (play(card) if fits else None, Ahead())


def test_every_card_that_can_ever_be_played_is_offered_with_its_keys():
    table = mad(hands={"B": "green-6 murks-3 666 potz-blitz wollig red-5"}, spoiled="red-5")
    offers = {
        offer["move"]["cards"][0]: offer["fields"]
        for offer in ahead_offers(table.view("B"), table.variant)["play"]
    }
    assert set(offers) == {"green-6", "murks-3", "wollig", "red-5"}
    assert offers["wollig"]["target"] == {"one_of": ["A", "C", "D"]}


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        ({"play": play("red-1")}, "not_offered"),
        ({"play": play("red-2", colour="red")}, "not_offered"),
        ({"answer": {"type": "choose", "cards": ["red-2"]}}, "not_offered"),
        ({"play": {"type": 3}}, "bad_shape"),
        ({"later": {}}, "bad_shape"),
    ],
)
def test_what_is_not_offered_is_refused(raw, code):
    with pytest.raises(BadOrder) as raised:
        hand_in(mad(), "B", **raw)
    assert raised.value.code == code


def giving():
    table = mad("A play red-gib-zwei target=C", add={"A": "red-gib-zwei green-6", "C": "blue-gib-zwei"})
    return table, hand_in(table, "A", answer={"type": "choose", "cards": ["green-6", "red-1"]})


def test_the_two_cards_of_a_gib_zwei():
    table, ahead = giving()
    assert take_ahead(table.view("A"), ahead) == (None, ahead)
    make(table, "settle")
    assert take_ahead(table.view("A"), ahead) == (ahead.answer, Ahead())


def test_no_choice_is_offered_to_a_seat_that_gives_all_it_has():
    table = mad(
        "A play red-gib-zwei target=B",
        "B blitz blitzableiter target=C colour=red",
        "C blitz potz-blitz target=D colour=red",
        add={"A": "red-gib-zwei", "B": "blitzableiter", "C": "potz-blitz"},
    )
    assert ahead_offers(table.view("A"), table.variant)["answer"] == []


def test_an_answer_lapses_with_its_chain():
    table, ahead = giving()
    make(table, "C defend blue-gib-zwei", "settle")
    assert take_ahead(table.view("A"), ahead) == (None, Ahead())


def test_shithead():
    table = build({"variant": "shithead", "seats": "A B", "hands": {"A": "3 4", "B": "5 5 2"}})
    ahead = hand_in(table, "B", play=play("5", "5"))
    make(table, "A play 3")
    assert take_ahead(table.view("B"), ahead) == (play("5", "5"), Ahead())


@pytest.mark.parametrize("variant", [None, "shithead"])
def test_the_offers_ahead_depend_on_no_hidden_card(variant):
    dice = random.Random(0)
    for table, _ in islice(moments(3, variant), 150):
        for seat in table.state.seats:
            own, other = (
                ahead_offers(each.view(seat), table.variant) for each in (table, twin(table, [seat], dice))
            )
            assert own == other


@pytest.mark.parametrize(("orders", "most"), [(False, 0.40), (True, 0.20)])
def test_waits_per_turn(orders, most):
    tally = simulate(PRESETS["mad"], ["bot"] * 4, games=100, seed=1, orders=orders)
    assert 0 < tally.waits / tally.turns <= most
