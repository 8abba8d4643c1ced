"""Na gut's look."""

import json

import pytest

from games.engine import Refusal
from tests.engine.positions import mad, make, sizes


def picking(**position):
    return mad(
        "A play wollig target=B colour=blue",
        "B blitz na-gut colour=red",
        "settle",
        add={"A": "wollig", "B": "na-gut"},
        stock="green-6 666 green-2 mib green-1",
        **position,
    )


def test_nothing_shows_before_the_look_is_asked_for():
    table = picking()
    assert "666" not in json.dumps(table.view("B"))
    with pytest.raises(Refusal, match="look_first"):
        make(table, "B choose 666")


def test_the_cards_show_sorted_to_the_looker_alone_and_in_no_event():
    table = picking()
    events = make(table, "B look")
    assert table.view("B")["table"]["look"] == {"cards": ["green-1", "green-2", "green-6", "666", "mib"]}
    assert "666" not in json.dumps([table.view(seat) for seat in ("A", "C", None)])
    events += make(table, "B choose mib green-1 green-2")
    assert "666" not in json.dumps([event.seen_by("B") for event in events] + [table.view("B")])


@pytest.mark.parametrize(("options", "seconds"), [({}, 5), ({"peek_seconds": 12}, 12)])
def test_the_option_peek_seconds_times_the_look(options, seconds):
    table = picking(options=options)
    assert (table.waiting().kind, table.waiting().seconds) == ("question", None)
    make(table, "B look")
    assert (table.waiting().kind, table.waiting().seconds) == ("look", seconds)


def test_when_the_time_is_up_the_cards_come_blind_from_a_shuffled_stock():
    table = picking()
    make(table, "B look")
    events = table.time_out("B")
    assert [event.type for event in events][-3:] == ["shuffled", "drew", "turn"]
    assert (sizes(table)["B"], table.view("B")["table"]["look"]) == (5, None)


def test_a_game_that_is_stopped_shows_no_look_and_no_forecast():
    looking = picking()
    make(looking, "B look")
    attacked = mad("A play wollig target=B colour=blue", add={"A": "wollig"})
    for table, key in ((looking, "look"), (attacked, "forecast")):
        assert table.view("B")["table"][key]
        table.abandon("stopped")
        assert not table.view("B")["table"][key]


def test_several_hands_are_looked_at_one_at_a_time():
    table = mad(
        "A play och target=B colour=red",
        "B blitz na-gut colour=red",
        "settle",
        add={"A": "och", "B": "na-gut"},
    )
    assert [offer.move["from"] for offer in table.offers("B")] == ["C", "D", "A"]
    make(table, "B look from=D")
    assert table.view("B")["table"]["look"] == {"cards": ["red-5", "blue-5"]}
    with pytest.raises(Refusal):
        make(table, "B look from=A")
