"""Computer players in a match."""

from random import Random

import pytest

from games import bots
from games.bots.mad.memory import Memory
from tests.engine.positions import mad


def ends_the_deal(level, scores):
    hands = {
        "A": "joker blue-5 blue-6",
        "B": "green-1 green-2",
        "C": "green-3 green-4 green-5 green-6 yellow-6",
    }
    table = mad(hands=hands, options={"target_score": 100}, scores=scores)
    move = bots.decide(table.view("A"), Random(0), level=level, variant=table.variant)
    return move.get("cards") == ["joker"] and "plain" not in move


@pytest.mark.parametrize("level", [bots.EASY, bots.STRONG])
def test_a_joker_is_laid_if_a_rival_would_lose_the_match_and_kept_if_its_player_would(level):
    assert ends_the_deal(level, {"A": 70, "B": 60, "C": 90, "D": 50})
    assert not ends_the_deal(level, {"A": 95, "B": 60, "C": 10})


def test_a_new_deal_wipes_the_memory():
    memory = Memory(["red-1"], {"B": ["joker"]}, {"C": "red"}, "red", turns=200)
    for event in (
        {"type": "deal_began", "deal": 2, "dealer": "B"},
        {"type": "turned_up", "cards": ["blue-2"]},
    ):
        memory.note(event, "A")
    assert memory == Memory(["blue-2"], colour="blue")
