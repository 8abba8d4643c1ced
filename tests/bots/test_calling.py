"""Whatever moves for a person calls "MAD!". Only an easy computer player can forget."""

from random import Random

import pytest

from games import bots
from games.bots.away import Away
from games.bots.mad.soak import MadSoaking
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.order_types import USUAL, Ahead, Orders
from games.bots.plans import Basis
from games.bots.seat_view import SeatView
from games.bots.simulation.soak import Findings
from tests.engine.positions import mad, make

CALLING_RED_1 = {"type": "play", "cards": ["red-1"], "call": "yes"}
CATCH = {"type": "catch", "target": "A"}


def calling(*moves, options=None, **position):
    return mad(*moves, options={"call_last_card": True} | (options or {}), **position)


def decisions(table, seat, **how):
    return [bots.decide(table.view(seat), Random(seed), variant=table.variant, **how) for seed in range(30)]


@pytest.mark.parametrize("how", [{"level": bots.STRONG}, {"level": bots.EASY, "stands_in": True}])
def test_a_strong_player_and_a_stand_in_always_call(how):
    assert all(move == CALLING_RED_1 for move in decisions(calling(), "A", **how))
    assert all(move == {"type": "call"} for move in decisions(calling("A play red-1"), "A", **how))


def test_an_easy_player_forgets_now_and_then_and_misses_some_catches():
    assert 15 < decisions(calling(), "A").count(CALLING_RED_1) < 30
    assert 0 < decisions(calling("A play red-1", "settle"), "C").count(CATCH) < 30


@pytest.mark.parametrize(("late_blitz", "in_the_window"), [(True, None), (False, CATCH)])
def test_a_catch_waits_for_the_close_where_it_can(late_blitz, in_the_window):
    table = calling("A play red-1", options={"late_blitz": late_blitz})
    assert decisions(table, "C", level=bots.STRONG)[0] == in_the_window


def test_a_strong_player_answers_a_catch():
    table = calling("A play red-1", "settle", "C catch target=A", hands={"A": "red-1 verteidiger"})
    assert decisions(table, "A", level=bots.STRONG)[0]["cards"] == ["verteidiger"]


def next_move(away, table, seat="A"):
    instruction = away.next_move(SeatView(table, seat))
    return instruction and instruction.move


def test_a_plan_calls_and_ranks_each_card_once():
    table, away = calling(), Away()
    basis = Basis.of(table.view("A"), table.variant)
    assert len(basis.offers) == 2
    away.leave_plan(basis.fresh, basis)
    assert next_move(away, table) == CALLING_RED_1


def test_a_move_ahead_calls():
    assert next_move(Away(ahead=Ahead(play={"type": "play", "cards": ["red-1"]})), calling()) == CALLING_RED_1


def test_orders_call_with_a_blitz_and_with_a_defence():
    table = calling("A play red-1", hands={"C": "red-1 blue-4"})
    assert next_move(Away(USUAL), table, "C") == {"type": "blitz", "cards": ["red-1"], "call": "yes"}
    table = calling(
        "A play wollig target=B colour=red", add={"A": "wollig"}, hands={"B": "verteidiger red-2"}
    )
    assert next_move(Away(USUAL), table, "B")["call"] == "yes"


@pytest.mark.parametrize(("orders", "move"), [(Orders(catch=True), CATCH), (USUAL, None)])
def test_only_the_order_to_catch_catches(orders, move):
    assert next_move(Away(orders), calling("A play red-1", "settle"), "C") == move


def test_a_time_out_that_must_lay_a_card_calls():
    for seed in range(5):
        table = calling("A play mach-mal target=B colour=red", add={"A": "mach-mal"}, seed=seed)
        make(table, "settle")
        assert [event.type for event in table.time_out("B")] == ["timed_out", "laid", "called"]


def test_the_random_variants_draw_on_and_catch():
    variants = [stuffed_variant(Random(seed)) for seed in range(40)]
    assert any(variant.options.get("draw_until_fits") for variant, _ in variants)
    findings = Findings()
    for variant, seats in variants:
        if variant.options.get("call_last_card") and variant.hand_size <= 4:
            MadSoaking(variant, seats, Random(0), findings, audit=0.1).play()
    assert findings.catches
