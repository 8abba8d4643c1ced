"""The bounds here are those of docs/players/groups.md. `PLANNER_GRID=1` tries every case, for 52 rounds."""

import os
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.community.competitions.seasons import planner

LIMITS = [(size, 2, 10) for size in (2, 3, 4, 5, 6)] + [(2, 2, 2), (4, 4, 4), (4, 3, 4)]
"""The wanted size, and the variant's least and most."""
GRID = bool(os.environ.get("PLANNER_GRID"))


def season(count, limits, rounds):
    history = []
    for _ in range(rounds):
        history.append(planner.plan(range(count), *limits, history))
    return history


def spread(counts, keys):
    return max(counts[key] for key in keys) - min(counts[key] for key in keys)


def met(history):
    tables = (table for tables in history for table in tables)
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def unevenness(history, count):
    """The most by which two players, or two pairs of them, differ."""
    players, tables = range(count), [table for tables in history for table in tables]
    smallest = min(map(len, tables))
    return {
        "games": spread(Counter(each for table in tables for each in table), players),
        "meetings": spread(met(history), list(combinations(players, 2))),
        "larger tables": spread(
            Counter(p for table in tables if len(table) > smallest for p in table), players
        ),
        "deals": spread(Counter(table[0] for table in tables), players),
        "seats": max(spread(Counter(table[seat] for table in tables), players) for seat in range(smallest)),
    }


@pytest.mark.parametrize("count", range(3, 41))
def test_games_opponents_and_seats_are_shared_out_evenly(count):
    dice, possible = Random(count), [limits for limits in LIMITS if limits[1] <= count]
    for wanted, least, most in possible if GRID else [dice.choice(possible)]:
        history = season(count, (wanted, least, most), 52 if GRID else dice.randint(6, 16))
        adds_up = any(tables * least <= count <= tables * most for tables in range(count))
        bounds = {
            "games": 0 if adds_up else 1,
            "meetings": {2: 3, 3: 3, 4: 4, 5: 4, 6: 5}[wanted],
            "larger tables": 3,
            "deals": 3,
            "seats": 3,
        }
        for number, tables in enumerate(history, start=1):
            assert {each for table in tables for each in table} == set(range(count))
            assert all(least <= len(set(table)) == len(table) <= most for table in tables)
            assert max(map(len, tables)) - min(map(len, tables)) <= 1
            found = unevenness(history[:number], count)
            assert all(found[name] <= bounds[name] for name in bounds), (wanted, least, most, number, found)


@pytest.mark.parametrize("count", [4, 6, 10, 16])
def test_at_tables_of_two_all_meet_once_before_any_meet_twice(count):
    assert met(season(count, (2, 2, 10), count - 1)) == Counter(combinations(range(count), 2))


def test_at_one_table_everybody_deals_in_turn():
    assert sorted(table[0] for (table,) in season(5, (5, 2, 10), 5)) == [0, 1, 2, 3, 4]


def test_late_joiners_are_mixed_in_and_not_kept_together_to_catch_up():
    history = season(8, (2, 2, 10), 28)
    for _ in range(9):
        history.append(planner.plan(range(10), 2, 2, 10, history))
    since = met(history[28:])
    assert since[8, 9] <= 2
    assert all(sum(late in pair for pair in since) >= 7 for late in (8, 9))


def test_players_who_pause_at_random_still_meet_everybody():
    dice, history = Random(1), []
    for _ in range(30):
        present = [each for each in range(9) if dice.random() < 0.8]
        history.append(planner.plan(present, 3, 2, 10, history))
        assert sorted(each for table in history[-1] for each in table) == present
    assert spread(met(history), list(combinations(range(9), 2))) <= 5


def test_the_search_in_a_large_group_stops_after_so_many_tries(monkeypatch):
    searches, improve = [], planner._Mixer._improve
    monkeypatch.setattr(planner._Mixer, "_improve", lambda *given: searches.append(1) or improve(*given))
    assert sum(map(len, season(200, (4, 2, 10), 2)[-1])) == 200
    assert len(searches) < 2 * planner.STARTS
