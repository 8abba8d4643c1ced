from typing import get_args, get_type_hints

from games.bots.by_game import SKILLS
from games.engine import GAMES, PRESETS, Variant


def test_every_game_has_a_table_a_preset_of_its_name_and_a_computer_player():
    games = set(get_args(get_type_hints(Variant)["game"]))
    assert GAMES.keys() == SKILLS.keys() == games
    assert all(PRESETS[game].game == game for game in games)
