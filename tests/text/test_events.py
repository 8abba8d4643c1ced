import re
from itertools import islice
from pathlib import Path

import pytest
from django.utils import translation

from games import engine
from games.engine import PRESETS, Refusal
from games.text.cards import card_texts
from games.text.events import SENTENCES as EVENT_SENTENCES
from games.text.events import event_text
from games.text.refusals import SENTENCES, refusal_text
from games.text.table import table_with_texts
from tests.engine.positions import mad, make, moments

NAMES = dict(
    zip("ABCDEFGHIJ", ["Ada", "Ben", "Cem", "Dot", "%s", "%(seat)s", "G", "H", "I", "J"], strict=True)
)
ENGINE_SOURCE = "".join(path.read_text() for path in Path(engine.__file__).parent.rglob("*.py"))


def forecast(table):
    return [entry["text"] for entry in table_with_texts(table.view(None)["table"], NAMES)["forecast"]]


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Ben draws 12: Wollig 3, +1, times 3"), ("de", "Ben zieht 12: Wollig 3, +1, mal 3")],
)
def test_the_forecast_shows_its_sum(language, text):
    table = mad(
        "A play wollig target=B colour=blue",
        "C blitz potz-blitz colour=red",
        "D blitz x-mal colour=red",
        "A blitz green-3",
        add={"A": "wollig green-3", "C": "potz-blitz", "D": "x-mal"},
    )
    with translation.override(language):
        assert forecast(table) == [text]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Ada gives up 1 card (highest first), as there are no more"),
        ("de", "Ada gibt 1 Karte ab (höchste zuerst), mehr ist nicht da"),
    ],
)
def test_the_forecast_of_a_single_card_given_up_to_madig(language, text):
    table = mad(
        "A play antijoker colour=red",
        "C blitz madig colour=red",
        hands={"A": "antijoker red-1", "C": "madig"},
    )
    with translation.override(language):
        assert forecast(table)[0] == text


def test_the_forecast_follows_the_chain():
    table = mad("A play tauschen target=B", add={"A": "tauschen", "B": "verteidiger"})
    assert forecast(table) == ["Ada swaps hands with Ben", "Ada wishes a colour"]
    make(table, "B defend verteidiger colour=red")
    assert forecast(table) == ["Tauschen is cancelled"]
    make(table, "settle")
    assert forecast(table) == []


def test_the_forecast_says_when_cards_run_short():
    gives = mad("A play red-gib-zwei target=B", hands={"A": "red-gib-zwei red-1"})
    assert forecast(gives) == ["Ada gives Ben 1 card, as there are no more"]
    collects = mad("A play och target=B colour=red", hands={"A": "och"})
    assert forecast(collects) == ["Ben gets up to 1 card from everybody"]


def test_a_swap_among_three_tells_where_each_hand_goes():
    moves = ("A play tauschen target=B colour=red", "D blitz potz-blitz target=C colour=red")
    assert forecast(mad(*moves, add={"A": "tauschen", "D": "potz-blitz"})) == [
        "Ada gets the hand of Cem",
        "Ben gets the hand of Ada",
        "Cem gets the hand of Ben",
    ]


def test_a_drawn_card_is_named_only_to_its_seat():
    (event,) = make(mad(), "A draw")
    assert event_text(event.seen_by("A"), NAMES) == "Ada draws yellow 1."
    assert event_text(event.seen_by("B"), NAMES) == "Ada draws 1 card."


def test_a_drawn_rank_is_not_taken_for_a_count():
    drew = {"type": "drew", "seat": "A", "count": 1, "cards": ["3"]}
    assert event_text(drew, NAMES) == "Ada draws 1 card: 3."
    with translation.override("de"):
        assert (
            event_text(drew | {"count": 2, "cards": ["3", "king"]}, NAMES)
            == "Ada zieht 2 Karten: 3 und König."
        )


def test_a_reason_stays_as_it_was_typed():
    table = mad("A play red-1", add={"C": "du-arsch"})
    (event,) = make(table, "C blitz du-arsch colour=red 'reason=100%(seat)s <b>'")
    assert "“100%(seat)s <b>”" in event_text(event.seen_by(None), NAMES)


def texts_of_game(moments_of_game, types):
    for table, events in moments_of_game:
        seat = table.waiting().seats[0] if table.waiting() and table.waiting().seats else "A"
        for viewer in (seat, None):
            shown, seen = table.view(viewer)["table"], [event.seen_by(viewer) for event in events]
            for language in ("en", "de"):
                translation.activate(language)
                worded = table_with_texts(shown, NAMES)
                yield from (
                    each["text"] for each in [worded["question"], *worded.get("forecast", ())] if each
                )
                yield from (event_text(event, NAMES) for event in seen)
        types.update(event.type for event in events)


def test_everything_that_happens_in_random_games_has_words_in_both_languages():
    types = set()
    for game in [*(islice(moments(seed), 200) for seed in range(100)), moments(1, "shithead")]:
        for text in texts_of_game(game, types):
            assert text
            assert "None" not in text
    assert len(types) > 35


def test_every_event_that_the_engine_can_make_has_a_sentence():
    types = set(re.findall(r'emit(?:_cards)?\(\s*"(\w+)"', ENGINE_SOURCE))
    by_function = {"laid", "threw", "counted", "cancelled", "deal_ended"}
    assert types - {key.split()[0] for key in EVENT_SENTENCES} == by_function


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("code", SENTENCES)
def test_refusals(code, language):
    assert f'"{code}"' in ENGINE_SOURCE
    with translation.override(language):
        details = {"card": "red-1", "top": "mib", "colour": "red", "number": 3, "day": "monday"}
        assert refusal_text(Refusal(code, key="colour", verb="look", types=["play"], **details))


@pytest.mark.parametrize("name", PRESETS)
def test_every_card_is_explained_in_both_languages(name):
    english = card_texts(PRESETS[name])
    with translation.override("de"):
        german = card_texts(PRESETS[name])
    assert all(english[card]["text"] != german[card]["text"] for card in PRESETS[name].deck)
