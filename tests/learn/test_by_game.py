from games.engine import GAMES
from games.learn.lab.by_game import LABS
from games.learn.rulebook.by_game import CONTENTS
from games.learn.tutorial.by_game import COURSES


def test_every_game_has_a_rulebook_a_lab_and_a_tutorial():
    assert CONTENTS.keys() == LABS.keys() == COURSES.keys() == GAMES.keys()
