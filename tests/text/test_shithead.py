"""The texts of Shithead's cards follow the variant."""

import random

import pytest
from django.utils import translation
from msgspec.structs import replace

from games.engine import PRESETS, Flaw, Rank
from games.engine.shithead.checks import CLASHES
from games.text.cards import card_texts
from games.text.differences import differences, in_short
from games.text.events import event_text
from games.text.flaws import flaw_text
from tests.engine.positions import make
from tests.support.cases import build
from tests.support.pub import pub
from tests.support.random_variants import shithead_variant

SHITHEAD, CLASSIC = PRESETS["shithead"], PRESETS["shithead-classic"]
STRICT = SHITHEAD.with_options(strict_lower=True, burn_beats_lower=False, invisible_breaks_row=True)


@pytest.mark.parametrize(
    ("variant", "card", "text"),
    [
        (CLASSIC, "4", "Goes on an equal or lower card."),
        (CLASSIC, "2", "Always fits. Any card goes on it."),
        (CLASSIC, "10", "Always fits. It burns the pile. You then play again."),
        (SHITHEAD, "3", "Goes on an equal or lower card. It also goes on 4."),
        (SHITHEAD, "7", "Goes on an equal or lower card, but not on 4."),
        (
            SHITHEAD,
            "4",
            "Goes on an equal or lower card. The next card must be equal or lower, or one that always fits.",
        ),
        (
            STRICT,
            "4",
            "Goes on an equal or lower card, but not on 4. "
            "The next card must be lower, or one that always fits.",
        ),
        (STRICT, "star", "Goes on any card but 4. It burns the pile. You then play again."),
        (
            STRICT,
            "invisible",
            "Always fits. The card beneath is still the one to beat. It breaks a row of equal cards.",
        ),
        (
            CLASSIC.with_options(no_special_finish=True),
            "2",
            "Always fits. Any card goes on it. It can't be your last card.",
        ),
        (
            replace(CLASSIC, deck={"3": 4, "king": 4, "ace": 4}, ranks={"ace": Rank(3, skip=True)}),
            "ace",
            "Goes on an equal or lower card. For each one that you lay, a player misses a turn. "
            "From low to high: 3 = Ace < King.",
        ),
    ],
)
def test_a_text_says_what_the_card_does_in_this_variant(variant, card, text):
    assert card_texts(variant)[card]["text"] == text


def test_every_sentence_of_every_variant_has_its_german():
    for seed in range(30):
        variant, _ = shithead_variant(random.Random(seed))
        english = card_texts(variant)
        with translation.override("de"):
            german = card_texts(variant)
        for card in variant.deck:
            assert not {*english[card]["text"].split(". ")} & {*german[card]["text"].split(". ")}


def test_the_court_cards_have_german_names():
    with translation.override("de"):
        names = [card_texts(CLASSIC)[card]["name"] for card in ("jack", "queen", "king", "ace")]
    assert names == ["Bube", "Dame", "König", "Ass"]


@pytest.mark.parametrize("pair", CLASHES)
def test_each_clash_is_explained(pair):
    assert "can't" in flaw_text(Flaw("ranks.7", "clash_" + "_".join(pair)))


@pytest.mark.parametrize(
    ("position", "move", "text"),
    [
        ({"hands": {"A": "1", "B": "9 2"}}, "B blitz 9", "Ben blitzes 9: four of a kind!"),
        ({"up": {"A": "2"}}, "A pickup 2", "Ada takes 2 from the table, along with the pile."),
        (
            {"down": {"A": "star"}},
            "A flip slot=1",
            "Ada flips a blind card: Star (*). Nobody can finish on a special!",
        ),
    ],
)
def test_the_moves_that_switches_allow_are_told(position, move, text):
    options = dict.fromkeys(("complete_four", "face_up_joins_pickup", "no_special_finish"), True)
    base = {"variant": "shithead", "options": options, "seats": "A B", "hands": {"B": "1"}, "pile": "9 9 9"}
    event = make(build(base | position), move)[0]
    assert event_text(event.seen_by(None), {"A": "Ada", "B": "Ben"}) == text


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("A play 4 joker 6", "You play a run: 4, “Joker” and 6."),
        ("A play joker as=ace", "You play “Joker” as Ace."),
        ("A play 4 joker", "You play 4 and “Joker” as 4."),
    ],
)
def test_runs_and_wilds_are_told(move, text):
    event = make(pub({"A": "4 6 9 joker", "B": "5"}), move)[0]
    assert event_text(event.seen_by("A"), {"A": "Ada", "B": "Ben"}, "A") == text


def test_rules_from_before_the_second_deck_joined_by_itself_are_no_house_rules():
    def told(**changes):
        return [now for now, _usually in differences(replace(SHITHEAD, **changes), SHITHEAD)]

    assert told(max_seats=5, options={}) == []
    assert told(options={"second_deck": True}) == ["Two decks are shuffled together."]
    assert in_short(replace(CLASSIC.with_options(second_deck_above=None), max_seats=5)) == in_short(CLASSIC)
    assert told(max_seats=4, options={}) == ["For 2 to 4 players."]
    assert told(max_seats=5) == ["For 2 to 5 players."]
    assert told(max_seats=6, options={}) == ["For 2 to 6 players.", "No second deck joins by itself."]
