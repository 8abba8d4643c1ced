"""The form for the numbers, and what the site then says of them."""

import pytest

from games.engine import PRESETS, Number
from games.learn.rulebook.card_page import card_page
from games.learn.rulebook.overview import overview
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.sources import Address, Source
from games.services import descriptions
from games.text.differences import differences

SEVEN_ZERO = {
    **{f"deck-{colour}-{face}": 2 for colour in ("red", "green", "blue", "yellow") for face in "07"},
    **{"numbers-7-effect": "swap", "numbers-0-effect": "rotate", "numbers-0-points": 10},
}


def rulebook_of(rules):
    return Rulebook(Source(rules=rules, key=rules.name, address=Address(rules.name)))


def test_they_reach_the_variant_without_what_the_page_hides(erika):
    hidden = {
        "numbers-7-amount": "x",
        "numbers-0-hits": "others",
        "numbers-1-amount": 3,
        "numbers-2-points": 2,
    }
    rules = erika.make("mad", SEVEN_ZERO | hidden).rules
    assert rules.numbers == {"0": Number(effect="rotate", points=10), "7": Number(effect="swap")}
    assert differences(rules, PRESETS["mad"])[0] == ("Added, 2 of each: the 0 and the 7", "")
    told = " ".join(now for now, _ in differences(rules, PRESETS["mad"]))
    assert "7: A player of your choice swaps hands with you." in told
    assert "each 0 counts 10" in told
    cards = descriptions.cards(rules)
    assert [cards[card]["points"] for card in ("red-0", "purple-7", "red-1")] == [10, 7, 1]
    assert (cards["purple-7"]["art"]["effect"], cards["red-1"]["art"]) == ("swap", None)


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({"numbers-9-points": 1}, "The deck has no 9."),
        ({"numbers-1-effect": "draw", "numbers-1-amount": 0}, "from 1 to 20"),
        ({"numbers-1-points": 100}, "99"),
    ],
)
def test_a_flaw_is_shown(erika, changes, text):
    form = erika.copy("mad").send(changes)
    assert not form.saved
    assert text in form.text


def test_the_rulebook_tells_of_them_only_where_they_are(erika):
    rulebook = rulebook_of(erika.make("mad", SEVEN_ZERO).rules)
    chapters = {chapter["name"]: chapter for chapter in overview(rulebook)["chapters"]}
    assert chapters["numbers"]["stories"]
    assert "Numbers count their value, but each 0 counts 10." in chapters["end"]["paragraphs"]
    page = card_page(rulebook, "blue-7")
    assert len(page["stories"]) == 4
    answers = {card["kind"] for line in page["on_it"] for card in line["cards"]}
    assert {"7", "verteidiger", "whys", "hmpf", "blitzableiter", "potz-blitz", "x-mal", "na-gut"} <= answers
    assert rulebook.contents.printed_words("red-0")[0].endswith("no effect. It counts 10 points.")
    assert "numbers" not in [chapter["name"] for chapter in overview(rulebook_of(PRESETS["mad"]))["chapters"]]
