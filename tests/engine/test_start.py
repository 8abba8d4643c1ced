import hashlib
from collections import Counter

import pytest

from games.engine import PRESETS, BadVariant, Refusal, load, start
from games.engine.chance import Stream, secret_from_seed
from games.engine.mad.cards import HOUSE_WILDS
from tests.engine.positions import dealt, make


@pytest.mark.parametrize(
    ("name", "size"), {"mad": 182, "mad-starter": 159, "mad-parker": 76, "shithead": 52}.items()
)
def test_deck_sizes(name, size):
    assert len(PRESETS[name].cards()) == size


def test_the_full_deck_has_one_of_each_house_wild_and_is_the_default():
    assert len(HOUSE_WILDS) == 23
    assert Counter(PRESETS["mad"].cards()) - Counter(PRESETS["mad-starter"].cards()) == Counter(HOUSE_WILDS)
    assert next(iter(PRESETS)) == "mad"


def test_a_shuffle_follows_the_documented_algorithm():
    secret, counter = secret_from_seed(7), 3
    blocks = (bytes.fromhex(secret) + counter.to_bytes(8, "big") + i.to_bytes(8, "big") for i in range(20))
    data = b"".join(hashlib.sha256(block).digest() for block in blocks)
    words = (int.from_bytes(data[i : i + 4], "big") for i in range(0, len(data), 4))
    cards = sorted(PRESETS["mad-parker"].cards())
    expected = list(cards)
    for p in range(len(cards) - 1, 0, -1):
        other = next(word for word in words if word < 2**32 - 2**32 % (p + 1)) % (p + 1)
        expected[p], expected[other] = expected[other], expected[p]
    assert Stream(secret, counter).shuffled(cards) == expected != cards


def test_the_same_secret_deals_the_same_game():
    assert dealt(seed=1)[0].snapshot() == dealt(seed=1)[0].snapshot()
    assert dealt(seed=1)[0].state.hands != dealt(seed=2)[0].state.hands


@pytest.mark.parametrize(("name", "seats"), [("mad", 1), ("mad", 11), ("shithead", 11), ("mad-parker", 7)])
def test_too_few_or_too_many_seats(name, seats):
    with pytest.raises(BadVariant, match=f"not {seats}"):
        dealt(name, seats)


def test_an_unknown_option_is_named():
    with pytest.raises(BadVariant, match="late_blits"):
        start(PRESETS["mad"].with_options(late_blits=False), 3, secret_from_seed(0), weekday="monday")


def test_a_game_freezes_every_option():
    assert load(dealt()[0].snapshot()).variant.options["max_repeats"] == 20


@pytest.mark.parametrize(("first", "direction", "second"), [("B", "clockwise", "C"), ("D", "counter", "C")])
def test_the_first_neighbour_to_move_sets_the_direction(first, direction, second):
    table, _ = dealt(dealer="A")
    assert table.waiting().seats == ("B", "D")
    with pytest.raises(Refusal, match="not_your_turn"):
        make(table, "C draw")
    make(table, f"{first} draw", f"{first} pass")
    assert (table.state.direction, table.waiting().seats) == (direction, (second,))


def test_a_first_zieh_eine_hits_the_seat_that_has_just_become_the_next():
    table, _ = dealt(seats=5, dealer="A")
    card = f"{table.state.colour}-zieh-eine"
    table.state.hands["E"].append(card)
    make(table, f"E play {card}")
    assert table.waiting().seats == ("D",)


def test_a_blitz_before_the_first_turn_makes_it_clockwise():
    table, _ = dealt(dealer="A")
    table.state.hands["C"].append("mib")
    make(table, "C blitz mib colour=red", "settle")
    assert (table.state.direction, table.waiting().seats) == ("clockwise", ("D",))


@pytest.mark.parametrize("order", ["B", "DB"])
def test_a_time_out_on_the_first_turn_makes_it_clockwise(order):
    table, _ = dealt(dealer="A")
    for seat in order:
        table.time_out(seat)
    assert (table.state.direction, table.waiting().seats) == ("clockwise", ("C",))
    assert [len(table.state.hands[seat]) for seat in "BD"] == [9, 8]


def test_shithead_shows_the_face_up_cards_only_when_all_have_chosen():
    table, _ = dealt("shithead", 2, dealer="B")
    chosen = table.view("A")["hand"][:3]
    make(table, f"A choose {' '.join(chosen)}")
    assert table.view("B")["table"]["seats"]["A"]["up"] == []
    table.time_out("B")
    assert table.view("B")["table"]["seats"]["A"]["up"] == chosen
    assert table.waiting().seats == ("B",)
