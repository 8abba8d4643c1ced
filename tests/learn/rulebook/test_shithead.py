from games.engine import PRESETS
from games.learn.rulebook import examples
from games.learn.rulebook.shithead.texts import PAGES


def test_every_rank_with_a_power_has_its_text_and_a_case():
    plain_ranks = {str(number) for number in range(1, 11)} - {"4"}
    assert PAGES.keys() == PRESETS["shithead"].deck.keys() - plain_ranks
    assert PAGES.keys() <= examples.cases("shithead").keys()
