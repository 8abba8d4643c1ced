"""Calling "MAD!" in the lab and in the rulebook."""

import pytest

from games.engine import PRESETS
from games.learn.rulebook.by_game import contents_of
from tests.support.reading import words

pytestmark = pytest.mark.django_db
LAB = "/lab/?v=1&variant=mad&seats=3&hand=1&option=call_last_card=true&move=A+play+red-5"


def test_the_lab_offers_the_call_and_the_catches_and_tells_the_penalty(client):
    told = words(client.get(LAB))
    assert all(each in told for each in ("Ada calls “MAD!”", "Ben catches Ada", "Cem catches Ada"))
    told = words(client.get(f"{LAB}&move=C+catch+target=A&move=B+blitz+potz-blitz+colour=red"))
    assert "Ada draws 3: the catch 2, +1" in told


def test_a_card_that_leaves_one_is_laid_with_or_without_the_call(client):
    told = words(client.get(f"{LAB.replace('/lab/', '/lab/lay/')}&move=C+catch+target=A&who=B&card=ach-noe"))
    assert "Blitz it, and call “MAD!”" in told
    assert "the catch" in told


@pytest.mark.parametrize(("option", "chapter"), [("call_last_card", "call"), ("draw_until_fits", "draw")])
def test_only_a_variant_with_the_rule_has_its_chapter(option, chapter):
    for on in (True, False):
        contents = contents_of(PRESETS["mad"].with_options(**{option: on}))
        assert (chapter in [each.name for each in contents.chapters if contents.has(each.needs)]) == on
    assert all(example.holds for example in contents.examples(f"how-to-{chapter}"))
