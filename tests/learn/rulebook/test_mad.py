"""The texts and rows of MAD, held against the engine."""

import pytest

from games.bots.mad.soak import RULE_PAIRS
from games.engine import PRESETS
from games.engine.mad.cards import BA, CARDS, DEFENCES
from games.engine.mad.options import Options as MadOptions
from games.engine.mad.vocabulary import EFFECTS, OPERATIONS
from games.engine.options import options_of
from games.learn.rulebook import examples
from games.learn.rulebook.by_game import contents_of
from games.learn.rulebook.examples import role_in
from games.learn.rulebook.mad.cards import PAGES
from games.learn.rulebook.mad.roles import ACTIONS, ANSWERS
from games.learn.rulebook.mad.rows import RULES
from games.learn.rulebook.texts import REFUSED

MAD = contents_of(PRESETS["mad"])


def row_of(kind):
    return CARDS[MAD.kinds[kind][0]]


def test_each_written_row_has_one_rule():
    assert {f"{upper}/{beneath}" for upper, beneath in RULES} == RULE_PAIRS
    assert len(MAD.rows) == 152


@pytest.mark.parametrize("row", sorted(RULE_PAIRS))
def test_a_rule_speaks_of_what_the_engine_makes_of_its_examples(row):
    found = MAD.row(*row.split("/"))
    layings = [example.laying(found.upper) for example in found.examples]
    assert found.holds
    assert {REFUSED if entry.refusal else role_in(entry.events) for entry in layings} == set(found.rule.roles)
    for example in found.examples:
        laid = {*examples.cards_in(example.case), "last-card" if "last=yes" in example.case.moves[0] else ""}
        assert laid & {found.beneath, *MAD.kinds.get(found.beneath, ())}


def test_a_rule_that_says_no_is_one_for_which_no_seat_has_an_offer():
    goes = {(pair.upper, pair.beneath) for pair in MAD.pairs if pair.role in ANSWERS or pair.role in ACTIONS}
    for row in MAD.rows:
        if row.rule.roles == [REFUSED]:
            assert (row.upper, row.beneath) not in goes
        elif REFUSED not in row.rule.roles and row.beneath != BA:
            assert (row.upper, row.beneath) in goes


def test_every_card_has_its_text_and_a_case():
    assert PAGES.keys() == MAD.kinds.keys()
    assert PAGES.keys() <= examples.cases("mad").keys()


def test_every_answer_of_the_engine_has_its_words():
    assert ANSWERS.keys() == OPERATIONS.keys()
    assert ACTIONS.keys() <= EFFECTS.keys()


def test_options_are_spelt_out():
    assert options_of(PRESETS["mad-parker"]).keys() == set(MadOptions.__struct_fields__)
    assert options_of(PRESETS["mad-parker"])["joker_max_hand"] == 3


@pytest.mark.parametrize("kind", sorted(MAD.kinds.keys() - {BA}))
def test_how_a_card_may_be_laid_agrees_with_the_engines_row(kind):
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
    effect, uppers = EFFECTS[row_of(kind).effect], {pair.upper for pair in MAD.pairs_on(kind)}
    assert {card: card in uppers for card in ("verteidiger", "whys", "blitzableiter", "x-mal", "na-gut")} == {
        "verteidiger": bool(effect.verteidiger),
        "whys": effect.whys == "forward",
        "blitzableiter": bool(effect.blitzableiter),
        "x-mal": effect.x_mal,
        "na-gut": bool(effect.na_gut),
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
