import pytest
from msgspec.structs import replace

from games.engine import PRESETS, Rank
from games.learn.rulebook import examples
from games.learn.rulebook.by_game import contents_of
from games.learn.rulebook.shithead.showcases import SHOWCASES
from games.learn.rulebook.shithead.texts import CHAPTERS, PAGES
from tests.support.pub import PUB


def test_every_rank_with_a_power_has_its_text_and_a_case():
    plain_ranks = {str(number) for number in range(1, 11)} - {"4"}
    assert PAGES.keys() == PRESETS["shithead"].deck.keys() - plain_ranks
    assert PAGES.keys() <= examples.cases("shithead").keys()


FORCING = replace(PUB, ranks=PUB.ranks | {"jack": Rank(11, always=True, pickup=True)})


@pytest.mark.parametrize("subject", SHOWCASES)
def test_a_chapter_is_shown_with_an_example_only_where_its_rule_is_played(subject):
    (chapter,) = (each for each in CHAPTERS if subject == f"how-to-{each.name}")
    assert not contents_of(PRESETS["shithead"]).has(chapter.needs)
    assert contents_of(FORCING).has(chapter.needs)
    assert contents_of(FORCING).examples(subject)


def test_the_written_examples_hold_clockwise_too():
    contents = contents_of(PRESETS["shithead"].with_options(direction="clockwise"))
    for subject, cases in examples.cases("shithead").items():
        assert [example.holds for example in contents.examples(subject)] == [True] * len(cases)


def test_the_example_of_a_turn_is_refused_for_its_value_where_an_8_skips():
    (example,) = contents_of(PUB).examples("how-to-beat")
    assert [entry.refusal.code for entry in example.verdict.entries if entry.refusal] == ["does_not_fit"]
