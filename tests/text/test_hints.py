import random
from itertools import islice

import pytest
from django.utils import translation

from games.bots.simulation.secrecy import twin
from games.engine import Refusal
from games.engine.shapes import LAYING
from games.formats.cases.format import read_line
from games.text.table import hints, preview
from tests.engine.positions import mad, moments
from tests.support.cases import build

NAMES = dict(zip("ABCDEFGHIJ", ["Ada", "Ben", "Cem", *"DEFGHIJ"], strict=True))
WOLLIG = "A play wollig target=B colour=blue"


def shithead(hand, pile, **more):
    hands = {"A": hand, "B": "2 3"}
    return build({"variant": "shithead", "seats": "A B", "hands": hands, "pile": pile, **more})


def preview_text(table, line):
    read = read_line(line, table.state.seats)
    return preview(table, read.seat, read.move, NAMES)["text"]


@pytest.mark.parametrize(
    ("moves", "seat", "card", "more", "text"),
    [
        ([], "A", "blue-1", {}, "It doesn't fit. You need red, a 3 or a wild."),
        ([], "A", "blue-1", {"pile": "red-du-nicht"}, "You need red, the same special or a wild."),
        ([], "A", "murks-3", {}, "Murks 3 goes only on a 3, and only on a Friday."),
        ([], "A", "red-6", {"spoiled": "red-6"}, "It goes only on its like, and only on a Monday."),
        ([], "A", "zu-toll", {"spoiled": "zu-toll"}, "is spoiled, and can't be laid at all."),
        ([], "A", "potz-blitz", {"pile": "red-du-nicht"}, "It can only be blitzed."),
        (["A draw"], "A", "red-1", {}, "After drawing, you may play only the card that you drew."),
        ([], "C", "red-4", {}, "a number is blitzed only on an identical card."),
        ([], "C", "666", {}, "666 needs three sixes in a row"),
        ([], "C", "wollig", {}, "Wollig can't be blitzed. Wait for your turn."),
        ([], "C", "madig", {}, "MADig can do nothing to red 3 here."),
        ([WOLLIG], "C", "verteidiger", {}, "Keep Verteidiger until a card hits you"),
        ([WOLLIG], "B", "tauschen", {}, "Tauschen is no defence against this."),
        ([WOLLIG], "A", "mib", {}, "You can't blitz on your own card."),
        (["A play dummer-fehler target=B colour=red"], "B", "verteidiger", {}, "is no defence against this."),
    ],
)
def test_a_card_says_why_it_cannot_be_laid(moves, seat, card, more, text):
    add = {"A": "wollig dummer-fehler"}
    add[seat] = f"{add.get(seat, '')} {card}"
    hint = hints(mad(*moves, add=add, **more), seat, NAMES)[card]
    assert not hint["playable"]
    assert text in hint["text"]


def test_shithead_cards_say_why():
    assert hints(shithead("3 7", "5", up={"A": "9"}), "A", NAMES) == {
        "3": {"playable": False, "code": "too_low", "text": "It is too low to go on 5."},
        "7": {"playable": True, "code": None, "text": ""},
        "9": {
            "playable": False,
            "code": "hand_first",
            "text": "Play your hand first, then the cards face up.",
        },
    }
    assert hints(shithead("3 7", "4"), "A", NAMES)["7"]["code"] == "too_high"


def test_a_preview_tells_the_whole_chain_and_changes_nothing():
    table = mad(WOLLIG, add={"A": "wollig", "B": "wollig"})
    before = table.snapshot()
    assert (
        preview_text(table, "B defend wollig colour=red")
        == "Ada draws 6: Wollig 3, Wollig 3. The next card must be red."
    )
    assert table.snapshot() == before


def test_a_preview_of_a_plain_card_says_what_follows():
    assert (
        preview_text(mad(hands={"A": "red-1"}), "A play red-1")
        == "The next card must be red or a 1. It is your last card."
    )


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("7", "Ben needs 7 or higher."),
        ("4", "Ben needs 4 or lower."),
        ("star", "The pile burns. You play again."),
        ("invisible", "Ben needs 3 or higher."),
    ],
)
def test_a_preview_in_shithead(card, text):
    assert preview_text(shithead(f"{card} 1", "3"), f"A play {card}") == text


@pytest.mark.parametrize("line", ["A gamble", "A flip slot=1", "A draw"])
def test_no_preview_turns_up_a_card(line):
    with pytest.raises(Refusal, match="no_preview"):
        preview_text(shithead("1", "9", stock="10"), line)


@pytest.mark.parametrize(
    ("seed", "variant"), [*((seed, None) for seed in range(12)), (0, "shithead"), (0, "shithead-classic")]
)
def test_hints_agree_with_offers_and_use_no_hidden_card(seed, variant):
    dice, previews = random.Random(seed), 0
    for table, _ in islice(moments(seed, variant), 50):
        seat = dice.choice([each for each in table.state.seats if table.offers(each)] or ["A"])
        other = twin(table, [seat], dice)
        laying = [offer for offer in table.offers(seat) if offer.move["type"] in LAYING]
        with translation.override(dice.choice(("en", "de"))):
            found = hints(table, seat, NAMES)
            assert found == hints(other, seat, NAMES)
            assert all(hint["playable"] != bool(hint["text"]) for hint in found.values())
            assert all(found[offer.move["cards"][0]]["playable"] for offer in laying)
            if laying:
                move, previews = dice.choice(laying).sample(dice), previews + 1
                shown = preview(table, seat, move, NAMES)
                assert shown["text"]
                assert shown == preview(other, seat, move, NAMES)
    assert previews
