"""`moment` names what is being answered. The API refuses a move that was meant for an older one."""

import pytest

from tests.engine.positions import mad, make

CARDS = {"A": "wollig och x-trem", "C": "red-1"}
OCH = ["A play och target=B colour=red", "settle"]


@pytest.mark.parametrize(
    ("before", "move", "changes"),
    [
        ([], "A play red-1", True),
        ([], "A draw", True),
        (["A draw"], "A pass", True),
        (["A play red-1"], "C blitz red-1", True),
        (["A play red-1"], "settle", False),
        (["A play x-trem colour=red"], "B pass", False),
        (["A play wollig target=B colour=red"], "settle", True),
        (OCH[:1], "settle", True),
        (OCH, "A choose red-1", False),
        ([*OCH, "A choose red-1", "C choose red-4"], "D choose red-5", True),
    ],
)
def test_when_the_moment_changes(before, move, changes):
    table = mad(*before, add=CARDS)
    moment = table.moment
    make(table, move)
    assert (table.moment != moment) == changes


def test_a_second_choice_from_the_same_hand_is_a_new_moment():
    table = mad(
        "A play red-gib-zwei target=B",
        "B blitz blitzableiter target=C colour=red",
        "C blitz potz-blitz target=D colour=red",
        "settle",
        add={"A": "red-gib-zwei green-1 green-1 green-1 green-1", "B": "blitzableiter", "C": "potz-blitz"},
    )
    moment = table.moment
    make(table, "A choose green-1 green-1")
    assert (table.waiting().seats, table.moment > moment) == (("A",), True)
