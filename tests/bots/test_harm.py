"""Cards that would harm their own player."""

import random
from itertools import islice

import msgspec
import pytest

from games.bots.harm import harmful_cards, harms
from games.bots.mad.harm import Harm
from games.bots.seat_view import SeatView
from games.bots.simulation.secrecy import twin
from games.engine import PRESETS
from games.engine.shapes import LAYING
from games.engine.shithead.cards import Rank
from games.formats.cases.format import Case, read_line
from games.formats.cases.position import set_up
from tests.engine.positions import mad, moments

WOLLIG, X_MAL = "A play wollig target=B colour=red", "C blitz x-mal colour=red"
FILLER = "red-6 red-6 blue-6 blue-6"


def harmful(table, seat):
    return harmful_cards(table, seat, table.view(seat))


@pytest.mark.parametrize(
    ("moves", "hands", "cards"),
    [
        ([WOLLIG, X_MAL], {"B": "red-1 red-3 verteidiger potz-blitz"}, ["red-3"]),
        ([WOLLIG], {"B": "x-mal potz-blitz mib schpock hmpf na-gut ba"}, ["potz-blitz", "x-mal"]),
        (["A play wollig target=D colour=red"], {"B": "x-mal potz-blitz red-1"}, []),
        ([WOLLIG, "C blitz mib colour=red"], {"B": "x-mal red-1"}, []),
        ([WOLLIG, X_MAL, "D blitz red-1"], {"B": "verteidiger red-2", "D": "red-1 red-5"}, []),
        ([WOLLIG, "C blitz ach-noe colour=red"], {"B": "bssss red-1"}, ["bssss"]),
        (["A play red-du-nicht"], {"B": "x-mal red-1"}, ["x-mal"]),
        (["A play red-du-nicht", X_MAL], {"B": "red-1 red-4"}, ["red-4"]),
        # A rival would give all its cards away.
        (["A play red-gib-zwei target=D", X_MAL], {"A": "red-1 red-1", "B": "red-1 red-6"}, ["red-6"]),
        # The swap would bring a smaller hand, or a larger one.
        (["A play tauschen target=B colour=red"], {"B": f"verteidiger {FILLER} {FILLER}"}, ["verteidiger"]),
        (["A play tauschen target=B colour=red"], {"B": "verteidiger red-1"}, []),
        (["A play x-trem colour=red"], {"B": "na-gut red-1", "A": "x-trem"}, []),
        # The count would be lost.
        (["A play joker colour=red"], {"B": f"verteidiger 666 {FILLER}"}, []),
    ],
)
def test_an_answer_is_harmful_if_no_way_of_laying_it_is_as_good_as_passing(moves, hands, cards):
    add = {"A": "wollig red-du-nicht red-gib-zwei tauschen joker", "C": "x-mal mib ach-noe"}
    assert harmful(mad(*moves, hands=hands, add=add), "B") == cards


def test_stopping_a_count_that_would_be_won_is_harmful():
    hands = {"A": f"joker {FILLER}", "B": "verteidiger red-1 red-1", "C": "red-4", "D": "red-5"}
    table = mad("A play joker colour=red", hands=hands, open="A")
    assert harmful(table, "B") == ["verteidiger"]


@pytest.mark.parametrize(
    ("line", "does"),
    [
        ("tauschen target=B colour=red", True),
        ("tauschen target=C colour=red", False),
        ("tauschen plain=yes colour=red", False),
        ("x-trem colour=red", False),
        ("geht-gar-nicht colour=red", True),
        ("antijoker colour=red", False),
        ("joker colour=red", True),
    ],
)
def test_one_choice_can_harm_though_the_card_has_a_harmless_one(line, does):
    hands = {"A": "tauschen x-trem geht-gar-nicht joker antijoker red-3", "B": " ".join(["red-1"] * 8)}
    table = mad(hands=hands, open="B")
    assert harms(table, "A", read_line(f"A play {line}", "ABCD").move) is does
    assert harmful(table, "A") == []


@pytest.mark.parametrize(("hand", "cards"), [("9 2", ["9"]), ("9 10", []), ("9 9 2", []), ("9", [])])
def test_in_shithead_a_card_harms_if_its_player_must_follow_it_and_cannot(hand, cards):
    preset = PRESETS["shithead"]
    rules = msgspec.structs.replace(preset, ranks={**preset.ranks, "9": Rank(9, again=True)})
    case = {"variant": "shithead", "seats": "A B", "hands": {"A": hand, "B": "3"}, "pile": "1"}
    table = set_up(msgspec.convert(case, Case), rules)
    assert harmful(table, "A") == cards


def test_the_warning_rests_on_no_hidden_card_and_the_sieve_drops_no_harm():
    dice, warned = random.Random(1), 0
    for seed in range(30):
        for table, _ in islice(moments(seed), 100):
            seat = dice.choice(table.state.seats)
            cards = harmful(table, seat)
            assert cards == harmful(twin(table, [seat], dice), seat)
            warned += bool(cards)
            offers = [offer for offer in table.offers(seat) if offer.move["type"] in LAYING]
            for offer in dice.sample(offers, min(4, len(offers))):
                move = offer.sample(dice)
                does = harms(table, seat, move)
                assert does == Harm(SeatView(table, seat)).is_done_by(move), (seed, move)
                assert does or move["cards"][0] not in cards
    assert warned > 5
