"""Release 0.1 wrote the file beside this one, in the middle of chains whose rules have been corrected since.

Never write it anew. A card that was laid keeps its meaning, and what follows goes by today's rules.
"""

import json
import random
from pathlib import Path

import pytest

from games.bots.simulation.invariants import check_cards, check_not_stuck
from games.bots.simulation.matches import Match
from games.engine import Refusal, load
from tests.engine.positions import make, sizes

KEPT = json.loads(Path(__file__).with_name("release-0.1-chains.json").read_text())


def table_at(name, *moves):
    table = load(KEPT["snapshot"] | {"state": KEPT["states"][name]})
    make(table, *moves)
    return table


@pytest.mark.parametrize("name", KEPT["states"])
def test_it_plays_on_to_its_end(name):
    table = table_at(name)
    deck = sorted(table.all_cards())
    check_not_stuck(table)
    players = dict(zip("ABCD", ("bot", "easy", "random", "easy"), strict=True))
    Match(table, players, random.Random(0), orders=False).play()
    check_cards(table, deck)
    check_not_stuck(table)


@pytest.mark.parametrize(
    ("name", "moves", "expected"),
    [
        ("Na gut on Blitzableiter", ["A defend verteidiger colour=red"], "2225"),
        ("an attack sent back from under Na gut", [], "2262"),
        ("an attack sent back from under Na gut", ["C defend verteidiger colour=red"], "5222"),
        ("the factor of Na gut struck out", ["D defend verteidiger colour=red"], "2922"),
        ("a finisher named by Wollig", [], "3222"),
        ("Tauschen restored after Hmpf", [], "2222"),
    ],
)
def test_the_chain_goes_on(name, moves, expected):
    assert "".join(map(str, sizes(table_at(name, *moves, "settle")).values())) == expected


@pytest.mark.parametrize(
    ("name", "loser"), [("an Antijoker on a last card", "B"), ("a Joker before a tie at 30", "C")]
)
def test_a_count_that_is_still_to_come_is_corrected(name, loser):
    assert table_at(name, "settle").result.loser == loser


def test_a_ban_keeps_its_round_once_it_has_taken_effect():
    round_trip = ["settle", "C play red-4", "settle", "D play red-5", "settle"]
    table_at("a shared ban that has taken effect", *round_trip, "A play zu-toll colour=red")
    with pytest.raises(Refusal, match="banned"):
        table_at("a ban that Hmpf has shared", *round_trip, "A play zu-toll colour=red")


def test_mach_mal_waits_on_the_banned_seat_that_it_has_reached():
    table = table_at("the question of a Whys onto a banned seat", "D choose colour=red", "D play red-5")
    assert table.view(None)["table"]["seats"]["D"]["demands"] == ["green"]
