from itertools import chain

from hypothesis import given, settings
from hypothesis import strategies as st

from games.community.competitions.cups import ranking, swiss
from games.community.competitions.cups.ranking import Result
from games.community.results.points import points


def played(*players):
    return [Result(player, place, points(place, len(players))) for place, player in enumerate(players, 1)]


def order(lines):
    return [line.player for line in lines]


def repeats(tables, met):
    return sum(met[two] for two in swiss.meetings(tables))


def test_neighbours_in_the_standings_meet():
    assert swiss.pair([5, 3, 1, 4, 2], [3, 2], swiss.meetings([])) == [[5, 3, 1], [4, 2]]


def test_the_top_tables_give_way_so_that_the_last_has_no_repeat():
    met = swiss.meetings([[1, 2], [5, 6]])
    assert swiss.pair([1, 2, 3, 4, 5, 6], [2, 2, 2], met) == [[1, 3], [2, 5], [4, 6]]


def test_repeats_that_cannot_be_avoided_are_few():
    met = swiss.meetings([[1, 2, 3, 4], [5, 6, 7, 8]])
    assert swiss.pair(range(1, 9), [4, 4], met) == [[1, 2, 5, 6], [3, 4, 7, 8]]


@settings(max_examples=40, deadline=None)
@given(st.integers(2, 40), st.integers(2, 6), st.randoms(use_true_random=True))
def test_everybody_is_seated_once_and_repeats_are_avoided(count, size, dice):
    number = max(1, count // size)
    sizes = [len(range(start, count, number)) for start in range(number)]
    results = []
    for before in range(5):
        ranked = order(ranking.after_swiss(range(count), results))
        met = swiss.meetings(map(order, results))
        tables = swiss.pair(ranked, sizes, met)
        assert sorted(chain(*tables)) == list(range(count))
        assert list(map(len, tables)) == sizes
        in_order = iter(ranked)
        assert repeats(tables, met) <= repeats([[next(in_order) for _ in table] for table in tables], met)
        if sizes[0] == 2 and before < count / 2:
            # Everybody has yet to meet half the field, so by Dirac's theorem there is a way.
            assert not repeats(tables, met)
        results += [played(*dice.sample(table, len(table))) for table in tables]


def test_equal_points_go_by_the_opponents_points():
    tables = [played(4, 3), played(2, 1), played(4, 1), played(3, 5)]
    assert order(ranking.after_swiss(range(1, 6), tables)) == [4, 3, 2, 1, 5]


def test_then_by_tables_won_and_by_who_signed_up_first():
    tables = [played(3, 1, 2), played(2, 1, 3)]
    assert order(ranking.after_swiss([3, 2, 1], tables)) == [2, 3, 1]


def test_the_final_decides_and_the_swiss_order_breaks_its_ties():
    lines = ranking.after_swiss(range(1, 6), [])
    assert order(ranking.after_final(lines, {2: 3, 3: 3, 4: 1})) == [4, 2, 3, 1, 5]
    assert order(ranking.after_final(lines, {2: 3, 3: None, 4: None})) == [3, 4, 2, 1, 5]
