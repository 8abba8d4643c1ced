"""What the table of MAD says of a cancelled card, a repeated throw and a look."""

import pytest
from django.utils import translation

from games.engine import PRESETS, load
from games.text.cards import card_texts
from games.text.events import event_text
from games.text.table import table_with_texts
from tests.engine.positions import mad, make
from tests.text.test_hints import NAMES, preview_text

WOLLIG = "A play wollig target=B colour=red"
ADD = {
    "A": "wollig red-gib-zwei",
    "B": "ach-noe blue-gib-zwei verteidiger",
    "C": "bssss x-mal",
    "D": "du-arsch",
}


def told(table, seat):
    return table_with_texts(table.view(seat)["table"], NAMES)


@pytest.mark.parametrize(
    ("moves", "forecast"),
    [
        ([WOLLIG, "B blitz ach-noe colour=red"], ["Wollig is cancelled"]),
        ([WOLLIG, "C blitz bssss"], ["Wollig is cancelled", "Ada takes back 1 card"]),
        ([WOLLIG, "C blitz x-mal colour=red", "B defend verteidiger colour=red"], ["Wollig is cancelled"]),
        (["A play red-gib-zwei target=B", "B defend blue-gib-zwei"], ["Red Gib zwei is cancelled"]),
        (
            [WOLLIG, "D blitz du-arsch colour=red reason=x", "B blitz ach-noe colour=red"],
            ["Du Arsch is cancelled", "You draw 3"],
        ),
    ],
)
def test_the_forecast_and_then_the_log_say_what_is_cancelled(moves, forecast):
    table = mad(*moves, add=ADD)
    assert [entry["text"] for entry in told(table, "B")["forecast"]] == forecast
    assert event_text(table.close_window()[0].seen_by("B"), NAMES, "B") == f"{forecast[0]}."


@pytest.mark.parametrize(
    "moves",
    [
        ["A play red-1", "C blitz bssss"],
        [WOLLIG, "B defend verteidiger colour=red"],
        ["A play red-gib-zwei target=B", "B defend blue-gib-zwei", "A defend verteidiger colour=red"],
    ],
)
def test_a_card_that_still_acts_or_never_did_is_not_called_cancelled(moves):
    table = mad(*moves, add=ADD | {"A": "wollig red-gib-zwei verteidiger"})
    assert not any("cancelled" in entry for entry in told(table, "B")["forecast"])
    assert "cancelled" not in [event.type for event in table.close_window()]


def test_the_preview_of_ach_noe_names_what_it_cancels():
    text = preview_text(mad(WOLLIG, add=ADD), "B blitz ach-noe colour=blue")
    assert text == "Wollig is cancelled. The next card must be blue."


def test_after_a_tie_the_question_says_so_and_what_was_thrown():
    hands = {"A": "mischt-mal red-1", "B": "red-1 red-1"}
    table = mad("A play mischt-mal target=A,B colour=red", "settle", hands=hands)
    assert told(table, "A")["question"]["text"] == "Rock, paper, scissors! The loser gets red 1."
    for number in (2, 3):
        make(table, "A choose throw=rock", "B choose throw=rock")
        table = load(table.snapshot())
        tie = f"A tie! You: rock, Ada: rock. Round {number}! The loser gets red 1."
        assert told(table, "B")["question"]["text"] == tie
    make(table, "A choose throw=paper")
    waiting = "A tie! Ada: rock, Ben: rock. Waiting for a choice from Ben."
    assert told(table, "C")["question"]["text"] == waiting
    with translation.override("de"):
        assert told(table, "B")["question"]["text"].startswith(
            "Unentschieden! Du: Stein, Ada: Stein. Runde 3!"
        )


@pytest.mark.parametrize(
    ("length", "language", "words"),
    [(5, "en", "only 5 seconds"), (1, "en", "only 1 second"), (2.5, "de", "nur 2,5 Sekunden")],
)
def test_na_gut_warns_of_the_seconds_that_its_look_lasts(length, language, words):
    table = mad(WOLLIG, add={"A": "wollig", "B": "na-gut"}, options={"peek_seconds": length})
    with translation.override(language):
        assert words in card_texts(PRESETS["mad"].with_options(peek_seconds=length))["na-gut"]["text"]
        assert words in preview_text(table, "B blitz na-gut colour=red")
        make(table, "B blitz na-gut colour=red", "settle")
        assert words in told(table, "B")["question"]["text"]
        assert words not in told(table, "A")["question"]["text"]


def test_na_gut_that_only_names_something_warns_of_no_look():
    table = mad(WOLLIG, "C blitz x-mal colour=red", add=ADD | {"B": "na-gut"})
    assert "seconds" not in preview_text(table, "B blitz na-gut factor=1 colour=red")
