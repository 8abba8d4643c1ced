"""Whoever reads a sentence is "you" in it, and nobody else is."""

import re
from itertools import islice

import pytest
from django.utils import translation

from games.engine import PRESETS
from games.engine.shapes import LAYING
from games.text import events as event_texts
from games.text.events import event_text
from games.text.mad import forecast as mad_forecast
from games.text.mad import table as mad_table
from games.text.sentences import Sentence, mentions
from games.text.table import preview, table_with_texts
from tests.engine.positions import mad, make, moments

NAMES = {seat: f"Player{seat}" for seat in "ABCDEFGHIJ"}
FRIENDS = dict(zip("ABCD", ("Ada", "Ben", "Cem", "Dot"), strict=True))
YOU = {
    "en": re.compile(r"\b(you|your|yourself)\b", re.IGNORECASE),
    "de": re.compile(r"\b(du|dich|dir|dein\w*|euch|eure)\b", re.IGNORECASE),
}
CARDS_THAT_SAY_DU = re.compile("Du (Arsch|nicht)")
SEAT_BLANK = re.compile(r"%\((seats?|from|to|dealer|winner|loser|other)\)s")


def says_you(text, language):
    return bool(YOU[language].search(CARDS_THAT_SAY_DU.sub("", text)))


def sentences(table, events, seat):
    """What a seat is told, each with the same in the third person and the facts behind it."""
    for event in (each.seen_by(seat) for each in events):
        yield event_text(event, NAMES, seat), event_text(event, NAMES), event
    own = table.view(seat)["table"]
    told, plain = table_with_texts(own, NAMES), table_with_texts(own | {"you": None}, NAMES)
    for entry, other in zip(told.get("forecast", ()), plain.get("forecast", ()), strict=True):
        yield entry["text"], other["text"], entry
    if told["question"] and seat not in own["asked"]:
        yield told["question"]["text"], plain["question"]["text"], told["question"]
    elif told["question"]:
        assert NAMES[seat] not in told["question"]["text"]


def games():
    yield from (islice(moments(seed), 120) for seed in range(40))
    yield from (moments(seed, "mad") for seed in range(2))
    yield from (islice(moments(0, name), 300) for name in PRESETS if name.startswith("shithead"))


@pytest.mark.parametrize("language", YOU)
def test_in_random_games_a_sentence_speaks_to_its_reader_wherever_it_would_name_them(language):
    spoken = 0
    with translation.override(language):
        for table, events in (moment for game in games() for moment in game):
            for seat in table.state.seats[:4]:
                for text, plain, facts in sentences(table, events, seat):
                    assert not says_you(plain, language), plain
                    if NAMES[seat] not in plain:
                        assert text == plain
                        continue
                    spoken += 1
                    assert NAMES[seat] not in text
                    assert says_you(text, language), text
                    assert mentions(facts, seat), "It would be shared with an onlooker."
                    others = [name for each, name in NAMES.items() if each != seat]
                    assert [name in text for name in others] == [name in plain for name in others], text
    assert spoken > 3000


@pytest.mark.parametrize("language", YOU)
def test_a_preview_never_names_the_player_who_asks(language):
    with translation.override(language):
        for seed, name in [(0, None), (1, None), (2, None), (0, "shithead")]:
            for table, _ in islice(moments(seed, name), 60):
                for seat in table.state.seats[:3]:
                    for offer in [each for each in table.offers(seat) if each.move["type"] in LAYING][:2]:
                        move = offer.sample(table.state.chance())
                        assert NAMES[seat] not in preview(table, seat, move, NAMES)["text"]


@pytest.mark.parametrize("table", [event_texts.SENTENCES, mad_forecast.SENTENCES, mad_table._QUESTIONS])
def test_even_a_rare_sentence_has_a_wording_for_each_seat_in_it(table):
    # The seat that gives cards away is never the one that gets them.
    for key, sentence in table.items():
        wordings = sentence.to_you if isinstance(sentence, Sentence) else {}
        blanks = SEAT_BLANK.findall(sentence.about_others if wordings else sentence)
        assert key == "give" or {"value" if blank == "other" else blank for blank in blanks} <= set(wordings)


def told_to(seat, event, language="en"):
    with translation.override(language):
        return event_text(event.seen_by(seat), FRIENDS, seat)


@pytest.mark.parametrize(
    ("seat", "english", "german"),
    [
        ("A", "You play Wollig (aimed at Ben, wishing red).", "Du legst Wollig (gegen Ben, wünschst Rot)."),
        ("B", "Ada plays Wollig (aimed at you, wishes red).", "Ada legt Wollig (gegen dich, wünscht Rot)."),
        ("C", "Ada plays Wollig (aimed at Ben, wishes red).", "Ada legt Wollig (gegen Ben, wünscht Rot)."),
    ],
)
def test_a_card_reads_differently_to_its_player_and_its_victim(seat, english, german):
    (event,) = make(mad(add={"A": "wollig"}), "A play wollig target=B colour=red")
    assert (told_to(seat, event), told_to(seat, event, "de")) == (english, german)


def forecast_for(seat, table, language="en"):
    with translation.override(language):
        return [entry["text"] for entry in table_with_texts(table.view(seat)["table"], FRIENDS)["forecast"]]


def test_the_reader_comes_first_in_a_list():
    table = mad("A play mischt-mal target=A,B colour=red", add={"A": "mischt-mal", "D": "potz-blitz"})
    assert forecast_for("B", table) == ["You and Ada mix your hands once"]
    make(table, "D blitz potz-blitz target=C colour=red")
    assert forecast_for("B", table) == ["You, Ada and Cem mix your hands once"]
    assert forecast_for("B", table, "de") == ["Du, Ada und Cem, ihr mischt einmal eure Blätter"]


def test_an_entry_that_is_about_others_is_shared_with_the_onlookers():
    table = mad("A play wollig target=B colour=red", add={"A": "wollig"})
    public = table_with_texts(table.view(None)["table"], FRIENDS)
    (victim,), (other,) = (
        table_with_texts(table.view(each, public)["table"], FRIENDS)["forecast"] for each in "BC"
    )
    assert (victim["text"], other["text"]) == ("You draw 3", "Ben draws 3")
    assert other is public["forecast"][0]
