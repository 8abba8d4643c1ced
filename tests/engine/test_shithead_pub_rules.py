"""What the cases can't say about the rules that pubs add: the deal, offers, time-outs and resigning."""

import pytest
from msgspec.structs import replace

from games.engine import PRESETS, Rank, start
from games.engine.chance import secret_from_seed
from tests.engine.positions import make
from tests.support.cases import build
from tests.support.pub import PUB, pub


def begun(variant, seed=0):
    table, events = start(variant, 3, secret_from_seed(seed), weekday="monday", dealer="A")
    for seat in table.state.choosing():
        cards = table.state.hands[seat][: table.options.table_cards]
        events += table.apply(seat, {"type": "choose", "cards": cards})
    return table, [event.type for event in events]


@pytest.mark.parametrize("count", [0, 1, 3, 5])
def test_so_many_cards_lie_on_the_table(count):
    table, events = begun(PRESETS["shithead"].with_options(table_cards=count))
    shown = table.view("A")["table"]
    own = shown["seats"]["A"]
    assert (own["cards"], len(own["up"]), len(own["down"]), shown.get("slots", 3)) == (3, count, count, count)
    assert (shown["phase"], "faced_up" in events) == ("turn", count > 0)


@pytest.mark.parametrize(("direction", "second"), [("counter", "C"), ("clockwise", "B")])
def test_play_starts_in_the_direction_of_the_option(direction, second):
    table, _ = begun(PRESETS["shithead"].with_options(direction=direction))
    assert table.view(None)["table"]["next"] == second


@pytest.mark.parametrize("turn_up", [False, True])
def test_a_first_card_is_turned_up_once_all_have_chosen(turn_up):
    table, events = begun(PRESETS["shithead"].with_options(turn_up=turn_up))
    assert (len(table.state.pile), len(table.state.stock)) == (turn_up, 25 - turn_up)
    assert events[-1] == ("turned_up" if turn_up else "faced_up")


@pytest.mark.parametrize(
    ("power", "to_beat"), [("skip", "5"), ("reverse", "5"), ("burns", None), ("wild", None)]
)
def test_a_turned_up_card_only_says_what_is_to_beat(power, to_beat):
    variant = replace(PRESETS["shithead"], deck={"5": 40, "6": 1}, ranks={"5": Rank(5, **{power: True})})
    shown = begun(variant.with_options(turn_up=True))[0].view(None)["table"]
    assert (shown["pile"], shown["asked"], shown["direction"]) == (["5"], ["A"], "counter")
    assert (shown["to_beat"] or {}).get("card") == to_beat


@pytest.mark.parametrize("jokers", [2, 8, 34])
def test_a_hand_of_sixty_has_few_offers(jokers):
    hand = ["joker"] * jokers + (list(PUB.deck)[:-1] * 5)[: 60 - jokers]
    offers = pub({"A": " ".join(hand), "B": "4"}).offers("A")
    assert len(offers) <= 150
    assert len({str(offer.move) for offer in offers}) == len(offers)


def test_a_time_out_lays_a_wild_last_and_as_the_lowest_rank_that_fits():
    table = pub({"A": "joker 9 4", "B": "4"}, pile="6")
    assert table.time_out("A")[1].public["cards"] == ["9"]
    table = pub({"A": "joker 4", "B": "4"}, pile="queen")
    table.time_out("A")
    shown = table.view(None)["table"]
    assert (shown["pile"], shown["faces"]) == (["queen", "joker"], ["queen", "queen"])


def test_a_forced_pickup_is_shown_and_lapses_when_its_victim_resigns():
    hands = {"A": "9 1", "B": "10", "C": "6 1"}
    position = {
        "variant": "shithead",
        "seats": "A B C",
        "direction": "clockwise",
        "hands": hands,
        "pile": "5",
    }
    table = build(position | {"ranks": {"9": {"pickup": True}}})
    make(table, "A play 9")
    assert table.view(None)["table"]["to_beat"] == {"card": "9", "lower": False, "pickup": True}
    assert table.obstacles("B")["10"].code == "forced_pickup"
    table.resign("B")
    make(table, "C play 6")
    assert table.state.pile == ["5", "6"]
