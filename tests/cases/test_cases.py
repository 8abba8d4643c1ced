from pathlib import Path

import pytest

from games.cases.format import read_file
from games.cases.referee import judge
from games.engine.mad.options import Options
from games.simulation.rows import ROWS

CASES = {
    f"{path.stem}: {name}": (name, case)
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for name, case in read_file(path).items()
}


@pytest.mark.parametrize("title", CASES)
def test_case(title):
    assert judge(CASES[title][1]).failures == []


def test_each_of_the_152_rows_has_a_case():
    assert len(ROWS) == 152
    assert ROWS - {name.partition(":")[0] for name, _ in CASES.values()} == set()


@pytest.mark.parametrize("option", sorted(set(Options.__struct_fields__) - {"peek_seconds"}))
def test_each_option_has_a_case_on_both_sides(option):
    default = getattr(Options(), option)
    own = [case for name, case in CASES.values() if name.startswith(f"option {option}")]
    assert {case.options.get(option, default) == default for case in own} == {True, False}
