import pytest

from games.engine import PRESETS
from games.formats import by_game as formats
from games.text import by_game as texts
from games.text.table import table_with_texts


@pytest.mark.parametrize("layer", [formats, texts])
def test_each_game_of_the_engine_has_an_entry(layer):
    assert set(layer.BY_GAME) == {preset.game for preset in PRESETS.values()}


def test_an_unknown_game_is_not_taken_for_another():
    with pytest.raises(KeyError, match="skat"):
        table_with_texts({"game": "skat", "question": None}, {})
