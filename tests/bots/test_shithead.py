"""Shithead's computer players."""

import random
from collections import Counter

import msgspec
import pytest

from games import bots
from games.bots.order_types import Plan
from games.bots.shithead import plans
from games.bots.shithead.memory import Memory
from games.bots.shithead.playout import LONGEST, Playout
from games.bots.simulation.matches import Match, simulate
from games.engine import PRESETS, start
from games.engine.chance import secret_from_seed
from games.engine.shithead.cards import in_order
from tests.engine.positions import make
from tests.support.cases import build
from tests.support.pub import PUB, pub
from tests.support.random_variants import shithead_variant

LEVELS = (bots.EASY, bots.STRONG)


def position(hands, **more):
    return build(
        {"variant": "shithead", "seats": " ".join(hands), "hands": hands, "direction": "clockwise"} | more
    )


def move_of(table, level, memory=None, seat="A"):
    return bots.decide(table.view(seat), random.Random(0), level=level, variant=table.variant, memory=memory)


@pytest.mark.parametrize("seed", range(20))
def test_both_levels_play_any_variant_to_its_end(seed):
    variant, seats = shithead_variant(random.Random(seed))
    players = ["bot", *["easy"] * (seats - 1)]
    assert Match.deal(variant.with_options(max_turns=120), players, seed, 0).play().places


@pytest.mark.parametrize("seed", range(10))
def test_the_memory_knows_just_the_cards_that_are_hidden(seed):
    variant, seats = shithead_variant(random.Random(seed))
    match = Match.deal(variant, ["bot", *["random"] * (seats - 1)], seed, 0)
    table, state, memory, dice = match.table, match.table.state, match.memories["A"], random.Random(seed)
    while table.waiting():
        moves = [(seat, offer) for seat in state.seats for offer in table.offers(seat)]
        seat, offer = dice.choice(moves) if moves else (None, None)
        match.watch(table.apply(seat, offer.sample(dice)) if offer else table.close_window())
        view, hidden = table.view("A"), Counter(state.stock)
        for each, known in memory.hands(view).items():
            assert not Counter(known) - Counter(state.hands[each])
            hidden += Counter(state.hands[each]) - Counter(known) + Counter(filter(None, state.down[each]))
        assert Counter(memory.unseen(view, variant)) == hidden


@pytest.mark.parametrize("seed", range(60))
def test_a_playout_takes_the_course_that_a_table_takes(seed):
    dice = random.Random(seed)
    variant, seats = shithead_variant(dice)
    variant = variant.with_options(complete_four=False, no_special_finish=False, max_turns=LONGEST - 1)
    table, _ = start(variant, seats, secret_from_seed(seed), weekday="monday")
    state, rules = table.state, table.rules
    for seat in state.choosing():
        table.apply(seat, move_of(table, bots.EASY, seat=seat))
    state.stock, state.pile, ours = [], [], state.turn
    holdings = [
        (in_order(state.hands[seat], rules), list(state.up[seat]), list(state.down[seat]))
        for seat in [ours, *state.others(ours)]
    ]
    ending = Playout(rules).run(holdings, [], move_of(table, bots.EASY, seat=ours)["cards"])
    while not table.result and ours not in state.out:
        move = move_of(table, bots.EASY, seat=state.turn)
        table.apply(state.turn, move | {"slot": state.slots(state.turn)[-1]} if "slot" in move else move)
    left_behind = len(state.seats_in()) / (seats - 1) if ours in state.out else 0
    assert (ending.worth, min(ending.turns, LONGEST - 1)) == (left_behind, state.turns)


def test_the_strong_level_stops_a_seat_whose_last_card_it_has_seen():
    table, memory = position({"A": "5 10", "B": "9"}, down={"A": "1"}), Memory()
    memory.note({"type": "picked_up", "seat": "B", "cards": ["9"]}, "A")
    before = msgspec.to_builtins(memory)
    assert move_of(table, bots.EASY)["cards"] == ["5"]
    assert move_of(table, bots.STRONG, memory)["cards"] == ["10"]
    assert msgspec.to_builtins(memory) == before


def test_what_it_has_counted_changes_its_play():
    table = position({"A": "4 10", "B": "1"}, down={"A": "1"})
    plays = [move_of(table, bots.STRONG, Memory({"B": [card]}))["cards"] for card in ("3", "10")]
    assert plays == [["10"], ["4"]]


def test_the_strong_level_sees_that_a_star_and_one_more_card_win():
    table = position({"A": "3 star", "B": "9"}, pile="2")
    assert move_of(table, bots.STRONG)["cards"] == ["star"]


def test_the_strong_level_lays_equal_cards_face_up():
    table, _ = start(PRESETS["shithead"], 2, secret_from_seed(0), weekday="monday")
    table.state.hands["A"] = ["2", "7", "7", "9", "10", "star"]
    assert move_of(table, bots.EASY)["cards"] == ["9", "10", "star"]
    assert move_of(table, bots.STRONG)["cards"] == ["7", "7", "star"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_keeps_a_card_that_it_may_finish_on(level):
    table = position({"A": "5 star", "B": "9 9"}, options={"no_special_finish": True})
    assert move_of(table, level)["cards"] == ["star"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_completes_four_of_a_kind(level):
    table = position({"A": "7 1", "B": "9", "C": "7 7 2"}, options={"complete_four": True}, pile="7")
    make(table, "A play 7")
    assert move_of(table, level, seat="C") == {"type": "blitz", "cards": ["7", "7"]}


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_its_worst_face_up_card_with_the_pile(level):
    table = position({"A": "", "B": "9"}, up={"A": "7 2"}, options={"face_up_joins_pickup": True}, pile="10")
    assert move_of(table, level) == {"type": "pickup", "cards": ["2"]}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "pile", "move"),
    [
        ("4 5 6", "", {"cards": ["4", "5", "6"]}),
        ("5 5 joker", "", {"cards": ["5", "5", "joker"]}),
        ("4 joker", "ace", {"cards": ["joker"], "as": "10"}),
    ],
)
def test_it_lays_runs_and_spends_a_wild_only_to_some_good(level, hand, pile, move):
    table = pub({"A": hand, "B": "9 9 king"}, pile=pile)
    assert move_of(table, level) == {"type": "play"} | move


@pytest.mark.parametrize(
    ("ranked", "together", "move"),
    [
        ("4 5 6 7 joker", True, {"cards": ["4", "5", "6", "7"]}),
        ("4 5 6", True, {"cards": ["4", "5", "6"]}),
        ("4 6 joker", True, {"cards": ["4"]}),
        ("4 5 6", False, {"cards": ["4"]}),
        ("joker 4", True, {"cards": ["joker"], "as": "10"}),
    ],
)
def test_a_plan_lays_runs_of_its_own_cards_and_names_a_wild(ranked, together, move):
    table = pub({"A": "4 5 6 7 joker", "B": "9"})
    plan = Plan([{"type": "play", "cards": [card]} for card in ranked.split()], together=together)
    assert plans.take_turn(table.view("A"), PUB, plan) == {"type": "play"} | move


@pytest.mark.parametrize("seats", [2, 4, 9])
def test_the_pub_example_ends_in_good_time(seats):
    tally = simulate(PUB, ["easy"] * seats, 10, seed=1)
    assert tally.finished == 10
    assert tally.turns / 10 < 35 * seats
