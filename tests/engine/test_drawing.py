"""Drawing until a card fits: what the others learn, and who else draws that way."""

from random import Random

import pytest

from games.bots.away import Away
from games.bots.order_types import Orders
from games.bots.plans import Basis
from games.bots.seat_view import SeatView
from games.bots.simulation import invariants
from games.engine.mad import turns
from tests.engine.positions import mad, make, sizes

MISFITS = "yellow-1 green-2 yellow-4 green-5 "


def drawing(stock=f"{MISFITS} red-6 wollig green-1 red-1", **position):
    return mad(hands={"A": "blue-1 blue-2"}, stock=stock, options={"draw_until_fits": True}, **position)


def test_the_others_learn_only_how_many():
    assert [event.seen_by("B") for event in make(drawing(), "A draw")] == [
        {"type": "drew", "seat": "A", "count": 5}
    ]


@pytest.mark.parametrize("position", [{}, {"stock": MISFITS, "pile": "red-1 green-1 blue-6 red-3"}])
def test_a_twin_with_other_cards_that_fit_alike_tells_the_same(position):
    for seed in range(10):
        invariants.check_news(drawing(**position), "A", {"type": "draw"}, "B", Random(seed))


def test_the_twin_still_finds_a_draw_that_tells_more(monkeypatch):
    def telling(state, seat, cards):
        state.emit("drew", seat=seat, count=len(cards), last=cards[-1])

    monkeypatch.setattr(turns, "draw", telling)
    table = drawing(f"{MISFITS} wollig " + "red-1 " * 20)
    with pytest.raises(invariants.Broken):
        invariants.check_news(table, "A", {"type": "draw"}, "B", Random(0))


def test_running_out_of_time_spares_no_card():
    table = drawing()
    table.time_out("A")
    assert (sizes(table)["A"], table.waiting().seats) == (7, ("B",))


def moves_made(table, away):
    made = []
    while instruction := away.next_move(SeatView(table, "A")):
        made.append(instruction.move)
        table.apply("A", instruction.move)
    return made


def test_a_plan_finishes_its_turn_before_the_grown_hand_stops_it():
    table, away = drawing(), Away()
    basis = Basis.of(table.view("A"), table.variant)
    away.leave_plan(basis.fresh, basis)
    assert moves_made(table, away) == [{"type": "draw"}, {"type": "play", "cards": ["red-6"]}]
    assert away.progress.stopped == "grown"


def test_a_forced_move_draws_and_leaves_the_card_that_fits_to_its_player():
    assert moves_made(drawing(), Away(Orders(forced_moves=True))) == [{"type": "draw"}]
