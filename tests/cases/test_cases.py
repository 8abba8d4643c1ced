from pathlib import Path

import pytest

from games.bots.mad.soak import RULE_PAIRS, pairs_reached
from games.engine import Refusal
from games.engine.mad.options import Options
from games.engine.mad.table import MadTable
from games.engine.mad.uses import Use
from games.formats.cases.format import read_file
from games.formats.cases.referee import judge

CASES = {
    f"{path.stem}: {name}": (name, case)
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for name, case in read_file(path).items()
}


@pytest.mark.parametrize("title", CASES)
def test_case(title):
    assert judge(CASES[title][1]).failures == []


def test_there_are_152_rows():
    assert len(RULE_PAIRS) == 152


@pytest.mark.parametrize("row", sorted(RULE_PAIRS))
def test_a_case_of_each_row_fails_if_the_row_is_broken(row, monkeypatch):
    """Broken means that the card is always accepted there, and does nothing but wish."""
    sound = MadTable._judge

    def broken(table, seat, move, lapsed):
        face = move.get("as", move["cards"][0])
        if move["type"] != "play" and row in pairs_reached(table.state, seat, face):
            if row == "na-gut/du-nicht":  # This row says just that, so its opposite is a refusal.
                raise Refusal("cannot_be_blitzed")
            return face, Use("wish")
        return sound(table, seat, move, lapsed)

    monkeypatch.setattr(MadTable, "_judge", broken)
    assert any(judge(case).failures for name, case in CASES.values() if name.startswith(f"{row}:"))


@pytest.mark.parametrize("option", sorted(set(Options.__struct_fields__) - {"peek_seconds"}))
def test_each_option_has_a_case_on_both_sides(option):
    default = getattr(Options(), option)
    own = [case for name, case in CASES.values() if name.startswith(f"option {option}")]
    assert {case.options.get(option, default) == default for case in own} == {True, False}
