"""Computer players get out of positions in which their best moves go round in circles."""

import random

import pytest
from msgspec.structs import replace

from games import bots
from games.bots.mad.easy import fill
from games.bots.simulation.matches import Match, play_game
from games.engine import PRESETS, NewCard
from games.engine.mad.table import STALLED_AFTER_ROUNDS, MadTable
from tests.engine.positions import mad, make
from tests.support.cases import build
from tests.support.random_variants import shithead_variant

LEVELS = ("easy", "bot")
HEAVY = " red-6" * 6
GRAB = NewCard(name={}, text={}, emblem="magnet", colours=["red"], effect="take", blitz=True)


def played_out(table, player):
    match = Match(table, dict.fromkeys(table.state.seats, player), random.Random(0), orders=False)
    return match.play()


def passing_fours():
    hands = {"A": "9 4 4", "B": "7 8", "C": "5 4 4"}
    down = dict.fromkeys(hands, "1 2 3")
    return build({"variant": "shithead", "seats": "A B C", "hands": hands, "down": down})


@pytest.mark.parametrize("player", LEVELS)
def test_a_pair_of_fours_does_not_go_round_for_ever(player):
    table = passing_fours()
    assert played_out(table, player).ending == "out"
    assert table.state.turns < 150


def test_a_table_is_stalled_from_six_idle_pickups_until_a_card_leaves():
    table = build({"variant": "shithead", "seats": "A B C", "hands": {"A": "4 9", "B": "4 8", "C": "5 6"}})
    stalled = []
    for lead, taker in ("AC", "BA", "CB") * 2:
        make(table, f"{lead} play 4", f"{taker} pickup")
        stalled.append("stalled" in table.view(None)["table"])
    assert stalled == [False] * 5 + [True]
    table.state.hands[table.state.turn] += ["star"]
    make(table, f"{table.state.turn} play star")
    assert "stalled" not in table.view(None)["table"]


@pytest.mark.parametrize("seed", [15, 55, 86, 92, 101, 105, 114, 199])
def test_variants_of_shithead_in_which_the_lowest_card_loops(seed):
    variant, seats = shithead_variant(random.Random(seed))
    assert play_game(variant.with_options(max_turns=2000), ["easy"] * seats, 1, seed).ending == "out"


@pytest.mark.parametrize("player", LEVELS)
def test_two_seats_do_not_take_each_others_cards_for_ever(player):
    variant = replace(PRESETS["mad"], deck=PRESETS["mad"].deck | {"red-grab": 4}, new_cards={"grab": GRAB})
    table = MadTable(variant, mad(hands={"C": "", "D": ""}).state)
    for seat in "AB":
        table.state.hands[seat] = ["red-grab", "red-grab", "blue-1"]
    assert played_out(table, player).ending != "max_turns"


def test_at_a_stalled_table_it_may_lay_a_joker_that_it_would_keep():
    table = mad(add={"A": "joker 666 red-6"})

    def ends():
        moves = [bots.decide(table.view("A"), random.Random(seed)) for seed in range(100)]
        return any(move.get("cards") == ["joker"] and "plain" not in move for move in moves)

    assert not ends()
    table.state.rounds = STALLED_AFTER_ROUNDS
    assert ends()


def test_the_easy_level_mixes_with_no_seat_that_has_laid_its_last_card():
    table = mad("A play wuell-einer colour=green", hands={"A": "wuell-einer"}, add={"C": "mischt-mal"})
    view = table.view("C")
    offer = next(offer for offer in view["offers"] if "target" in offer["fields"])
    assert fill(view, offer, random.Random(0))["target"] == ["C", "D"]


@pytest.mark.parametrize("level", [bots.EASY, bots.STRONG])
def test_a_finisher_does_not_count_as_the_loser_of_an_antijoker(level):
    hands = {"A": "wuell-einer", "B": "verteidiger green-1", "C": "antijoker" + HEAVY, "D": HEAVY}
    table = mad("A play wuell-einer colour=red", "C blitz antijoker colour=red", hands=hands)
    assert bots.decide(table.view("B"), random.Random(0), level=level)["type"] == "defend"
