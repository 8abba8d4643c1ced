import pytest

from games.community.competitions.table_sizes import split


@pytest.mark.parametrize(
    ("players", "wanted", "least", "most", "sizes"),
    [
        (8, 4, 2, 10, [4, 4]),
        (9, 4, 2, 10, [5, 4]),
        (9, 4, 2, 4, [3, 3, 3]),
        (6, 4, 2, 10, [3, 3]),
        (3, 4, 2, 10, [3]),
        (7, 2, 2, 10, [3, 2, 2]),
        (7, 2, 2, 2, [2, 2, 2]),
        (7, 4, 4, 5, [5]),
        (3, 4, 4, 5, []),
        (0, 2, 2, 2, []),
    ],
)
def test_tables_are_as_near_to_the_wanted_size_as_the_variant_allows(players, wanted, least, most, sizes):
    assert split(players, wanted, least, most) == sizes
