"""No game's rulebook can drift from the engine: each text has its subject, and each claim its check."""

from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from msgspec.structs import replace

from games.engine import PRESETS
from games.engine.options import first_preset
from games.engine.shapes import MoveKeys
from games.engine.shithead.cards import POWERS
from games.formats.cases.referee import judge
from games.learn.rulebook import examples
from games.learn.rulebook.by_game import CONTENTS, contents_of
from games.learn.rulebook.texts import CHOICES, Paragraph
from games.text.by_game import BY_GAME
from games.text.options.row import ANY_NUMBER

CASES = {
    f"{game} {subject}: {number}": case
    for game in CONTENTS
    for subject, cases in examples.cases(game).items()
    for number, case in enumerate(cases, 1)
}
each_game = pytest.mark.parametrize("game", CONTENTS)


def test_an_unknown_game_has_no_rulebook():
    with pytest.raises((KeyError, ValueError), match="uno"):
        contents_of(replace(PRESETS["shithead"], game="uno"))


@pytest.mark.parametrize("name", CASES)
def test_an_example_comes_out_as_it_says(name):
    assert CASES[name].expect.turn or CASES[name].expect.loser or CASES[name].expect.scores
    assert judge(CASES[name]).failures == []


@each_game
def test_every_example_has_a_page(game):
    contents = contents_of(first_preset(game))
    chapters = {f"how-to-{chapter.name}" for chapter in contents.chapters}
    rows = {f"{row.upper}/{row.beneath}" for row in contents.rows}
    assert examples.cases(game).keys() <= {*rows, *contents.tops, *chapters}


def test_every_key_of_a_move_has_its_words():
    assert get_type_hints(MoveKeys).keys() - CHOICES.keys() == {"plain", "throw", "from", "slot"}


def values_of(annotation):
    if annotation is bool:
        return {True, False}
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return {ANY_NUMBER} | ({None} if type(None) in get_args(annotation) else set())


@each_game
def test_every_value_of_every_option_has_its_sentence_and_a_page(game):
    contents = contents_of(first_preset(game))
    shape = type(judge(contents.opening(contents.tops[0])).table.options)
    # A number can have a sentence of its own besides.
    assert {
        name: {each for each in words.rules if type(each) is not int}
        for name, words in BY_GAME[game].options.items()
    } == {name: values_of(annotation) for name, annotation in get_type_hints(shape).items()}
    written = [
        *contents.open_questions,
        *(each for chapter in contents.chapters.values() for each in chapter),
    ]
    paragraphs = [each for each in written if isinstance(each, Paragraph)]
    on_cards = [text for kind in contents.kinds for text in contents.card_details(kind).get("options", ())]
    for name in contents.options:
        assert name in {each.option for each in paragraphs} or contents.option_text(name) in on_cards
    for needs in {each.needs for each in (*paragraphs, *contents.chapters)}:
        assert {need.removeprefix("!") for need in needs.split()} <= {
            *contents.kinds,
            *contents.options,
            *POWERS,
            *("effect-numbers", "own-points", "own-numbers", "further-numbers"),
        }
