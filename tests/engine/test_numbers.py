"""A variant's numbers: their checks, their answers, and random games with them."""

import random

import pytest
from msgspec.structs import replace

from games.bots.mad.stuffed_variants import stuffed_variant
from games.engine import PRESETS, Number, flaws
from games.engine.mad.cards import CARDS
from games.engine.mad.numbers import NUMBER_DESIGNS
from games.formats import variant_files
from games.formats.toml import BadFile
from tests.engine.test_new_cards import VOLLEY
from tests.engine.test_twins import course

MAD = PRESETS["mad"]


def test_the_presets_have_the_numbers_from_1_to_6():
    for name, size in {"mad": 182, "mad-starter": 159, "mad-parker": 76}.items():
        deck = PRESETS[name].deck
        assert sum(deck.values()) == size
        assert {CARDS[card].number for card in deck if card.startswith("red-")} == {None, 1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("face", "number", "place", "code"),
    [
        ("10", Number(points=1), "", "not_one_of"),
        ("9", Number(points=1), "", "number_not_in_deck"),
        ("1", Number(points=-1), ".points", "out_of_range"),
        ("1", Number(points=100), ".points", "out_of_range"),
        ("1", Number(effect="end"), ".effect", "not_one_of"),
        ("1", Number(amount=2), ".effect", "missing"),
        ("1", Number(effect="swap", amount=2), ".amount", "no_amount"),
        ("1", Number(effect="draw", amount=21), ".amount", "out_of_range"),
        ("1", Number(effect="swap", hits="others"), ".hits", "cannot_hit"),
    ],
)
def test_a_bad_number_is_a_flaw(face, number, place, code):
    (flaw,) = flaws(replace(MAD, numbers={face: number}))
    assert (flaw.place, flaw.code) == (f"numbers.{face}{place}", code)


def test_shithead_has_no_numbers():
    (flaw,) = flaws(replace(PRESETS["shithead"], numbers={"1": Number(points=0)}))
    assert flaw.code == "other_game"


def test_a_file_keeps_them():
    numbers = {"1": Number(points=0), "2": Number(effect="draw", amount=2, hits="next")}
    text = variant_files.write(replace(MAD, numbers=numbers))
    assert variant_files.read(text.replace('"draw"', '" Draw"').encode())[0].numbers == numbers
    with pytest.raises(BadFile, match=r"numbers\.2\.effect: This must be one of: draw"):
        variant_files.read(text.replace('"draw"', '"wish"').encode())


@pytest.mark.parametrize("effect", NUMBER_DESIGNS)
def test_a_number_takes_the_answers_of_a_special_with_its_effect(effect):
    special = replace(VOLLEY, effect=effect, amount=1, hits="target", colours=["red"], blitz=False)
    with_special = replace(MAD, new_cards={"twin": special})
    with_number = replace(MAD, numbers={"4": Number(effect=effect)})
    for seed in range(8):
        assert course("red-4", with_number, seed) == course("red-twin", with_special, seed), seed


def test_the_random_variants_have_every_number_with_points_and_every_effect():
    variants = [stuffed_variant(random.Random(seed))[0] for seed in range(100)]
    numbers = [each for variant in variants for each in variant.numbers.items()]
    assert {face for face, number in numbers if number.points is not None} == set("0123456789")
    assert {number.effect for _, number in numbers} == {"", *NUMBER_DESIGNS}
    assert sum(bool(variant.numbers) for variant in variants[:20]) >= 4
