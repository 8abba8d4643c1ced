"""The rulebook can't drift from the engine: each text has its subject, and each claim its check."""

from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from games.bots.simulation.rows import ROWS
from games.engine import PRESETS, moves
from games.engine.mad.cards import BA, CARDS, DEFENCES
from games.engine.mad.effects import EFFECTS
from games.engine.mad.operations import OPERATIONS
from games.engine.mad.options import Options as MadOptions
from games.formats.cases.referee import judge
from games.learn.rulebook import examples
from games.learn.rulebook.book import book_of
from games.learn.rulebook.deck import first_preset, options_of
from games.learn.rulebook.examples import role_of
from games.learn.rulebook.texts.cards import CHOICES, PAGES, SITUATIONS
from games.learn.rulebook.texts.chapters import CHAPTERS, OPEN_QUESTIONS
from games.learn.rulebook.texts.options import ANY_NUMBER, OPTIONS
from games.learn.rulebook.texts.roles import ACTIONS, ANSWERS
from games.learn.rulebook.texts.rows import RULES
from games.learn.rulebook.texts.rows.rule import REFUSED

MAD = book_of(PRESETS["mad"])
SHITHEAD = book_of(PRESETS["shithead"])
CASES = {
    f"{subject}: {number}": case
    for subject, cases in examples.cases().items()
    for number, case in enumerate(cases, 1)
}


def row_of(kind):
    return CARDS[MAD.kinds[kind][0]]


@pytest.mark.parametrize("name", CASES)
def test_an_example_comes_out_as_it_says(name):
    assert CASES[name].expect.turn or CASES[name].expect.loser
    assert judge(CASES[name]).failures == []


def test_every_example_has_a_page():
    chapters = {f"how-to-{chapter.name}" for chapters in CHAPTERS.values() for chapter in chapters}
    assert examples.cases().keys() <= {*ROWS, *MAD.kinds, *SHITHEAD.kinds, *SITUATIONS, *chapters}


def test_each_written_row_has_one_rule():
    assert {f"{upper}/{beneath}" for upper, beneath in RULES} == ROWS
    assert len(MAD.rows) == 152


@pytest.mark.parametrize("row", sorted(ROWS))
def test_a_rule_speaks_of_what_the_engine_makes_of_its_examples(row):
    found = MAD.row(*row.split("/"))
    layings = [example.laying(found.upper) for example in found.examples]
    assert found.holds
    assert {REFUSED if entry.refusal else role_of(entry) for entry in layings} == set(
        found.rule.roles.split()
    )
    for example in found.examples:
        laid = {*example.cards, "last-card" if "last=yes" in example.case.moves[0] else ""}
        assert laid & {found.beneath, *MAD.kinds.get(found.beneath, ())}


def test_a_rule_that_says_no_is_one_for_which_no_seat_has_an_offer():
    goes = {(pair.upper, pair.beneath) for pair in MAD.pairs if pair.role in ANSWERS or pair.role in ACTIONS}
    for row in MAD.rows:
        if row.rule.roles == REFUSED:
            assert (row.upper, row.beneath) not in goes
        elif REFUSED not in row.rule.roles and row.beneath != BA:
            assert (row.upper, row.beneath) in goes


def test_every_card_of_mad_and_every_power_of_shithead_has_its_text_and_a_case():
    plain_ranks = {str(number) for number in range(1, 11)} - {"4"}
    assert PAGES.keys() == {*MAD.kinds, *SHITHEAD.kinds} - plain_ranks
    assert PAGES.keys() <= examples.cases().keys()


def test_every_answer_and_every_key_of_the_engine_has_its_words():
    assert ANSWERS.keys() == OPERATIONS.keys()
    assert ACTIONS.keys() <= EFFECTS.keys()
    assert moves._SHAPES.keys() - CHOICES.keys() == {"cards", "plain", "throw", "from", "slot"}


def values_of(annotation):
    if annotation is bool:
        return {True, False}
    if get_origin(annotation) is Literal:
        return set(get_args(annotation))
    return {ANY_NUMBER} | ({None} if type(None) in get_args(annotation) else set())


@pytest.mark.parametrize("game", OPTIONS)
def test_every_value_of_every_option_has_its_sentence_and_a_page(game):
    book = book_of(first_preset(game))
    shape = type(judge(book.lead(book.tops[0])).table.options)
    assert {name: set(option.says) for name, option in OPTIONS[game].items()} == {
        name: values_of(annotation) for name, annotation in get_type_hints(shape).items()
    }
    points = [*OPEN_QUESTIONS[game], *(point for chapter in CHAPTERS[game] for point in chapter.points)]
    for name, option in OPTIONS[game].items():
        assert name in {point.option for point in points} or (option.cards and book.has(option.cards))
    for needs in {point.needs for point in points} | {chapter.needs for chapter in CHAPTERS[game]}:
        assert all(need in book.kinds or need in book.options for need in needs.split())


def test_options_are_spelt_out():
    assert options_of(PRESETS["mad-parker"]).keys() == set(MadOptions.__struct_fields__)
    assert options_of(PRESETS["mad-parker"])["joker_max_hand"] == 3


@pytest.mark.parametrize("kind", sorted(MAD.kinds.keys() - {BA}))
def test_the_ways_to_lay_a_card_agree_with_the_engines_row(kind):
    row, turn = row_of(kind), MAD.on_turn(kind)
    verbs = {pair.verb for pair in MAD.pairs if pair.upper == kind and pair.beneath != "wuell-einer"}
    answers_out_of_turn = row.answer is not None and row.answer not in DEFENCES
    assert ("blitz" in verbs) == (row.blitz or answers_out_of_turn or (not row.special and not row.day))
    assert "defend" in verbs or row.answer not in DEFENCES
    assert (turn.days == ()) == row.never_played
    assert (turn.days == (row.day,)) == bool(row.day)
    assert turn.acts == (row.effect != "wish" and not row.blitz_only and not row.never_played)


@pytest.mark.parametrize(
    "kind", [kind for kind in MAD.kinds if row_of(kind).aim in ("target", "next", "pair")]
)
def test_what_answers_an_attack_agrees_with_its_effect(kind):
    effect, uppers = EFFECTS[row_of(kind).effect], {pair.upper for pair in MAD.answers(kind)}
    assert {card: card in uppers for card in ("verteidiger", "whys", "blitzableiter", "x-mal", "na-gut")} == {
        "verteidiger": bool(effect.reflect),
        "whys": effect.forward,
        "blitzableiter": bool(effect.redirect),
        "x-mal": effect.times,
        "na-gut": bool(effect.pick),
    }


def test_the_figures_in_the_texts():
    assert {row.points for row in CARDS.values() if row.special} == {5}
    assert all(row.points == row.number for row in CARDS.values() if row.number)
    assert [CARDS[card].amount for card in ("red-zieh-eine", "red-gib-zwei", "wollig", "madig")] == [
        1,
        2,
        3,
        3,
    ]
    assert CARDS["666"].points == 18
