"""The workshop through the API."""

import pytest

from games.engine.mad.checks import LONGEST_TEXT, MOST_NEW_CARDS
from games.workshop import tasks
from tests.api.schema.strict import assert_is
from tests.support.local import ok, refusal


@pytest.fixture
def made(ada):
    return ok(ada.api.post("me/variants/", {"copy_of": "shithead-classic"}))


def test_a_change_needs_the_revision_and_keeps_the_name(ada, made):
    path = f"me/variants/{made['name']}/"
    assert ok(ada.api.put(path, {"revision": 0, "file": made["file"]}))["revision"] == 0
    file = made["file"] | {"name": "mad", "hand_size": 2, "text": None, "clocks": {"live": {"turn": 20}}}
    changed = ok(ada.api.put(path, {"revision": 0, "file": file}))
    assert (changed["name"], changed["revision"], changed["file"]["hand_size"]) == (made["name"], 1, 2)
    assert refusal(ada.api.put(path, {"revision": 0, "file": made["file"]})) == (409, "edit_conflict")
    other_game = ok(ada.api.get("variants/mad/file/"))["file"]
    assert refusal(ada.api.put(path, {"revision": 1, "file": other_game})) == (400, "bad_request")
    assert ok(ada.api.get("me/variants/"))["variants"] == [changed]
    assert ok(ada.api.get(f"variants/{made['name']}/"))["clocks"]["live"]["turn"] == 20

    assert ada.api.delete(path).status_code == 204
    assert ok(ada.api.get("me/variants/"))["variants"] == []


def test_an_export_can_be_imported_by_another(ben, made):
    toml = ok(ben.api.get(f"variants/{made['name']}/export/"))["toml"]
    twin = ok(ben.api.post("me/variants/", {"toml": toml}))
    assert (twin["author"], twin["file"]) == ("ben", made["file"])


def test_the_wordiest_variant_fits_a_request(ada):
    words = {"name": {"en": "Hm"}, "text": dict.fromkeys(("en", "de"), "ü" * LONGEST_TEXT)}
    cards = {f"c{n}": words | {"emblem": "bomb", "effect": "draw"} for n in range(MOST_NEW_CARDS)}
    deck = {"red-1": 40, "blue-1": 40} | dict.fromkeys(cards, 1)
    assert len(ada.make("mad", new_cards=cards, deck=deck).rules.new_cards) == MOST_NEW_CARDS


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand_sise": 2}, "Did you mean “hand_size”?"),
        ({"hand_size": 30}, "but the deck has"),
        ({"hand_size": 10**30}, "hand_size"),
        ({"deck": [None]}, "deck"),
        ({"title": {"en": "a\0b"}}, "title.en"),
        ({"options": {"max_turns": [1]}}, "max_turns"),
        ({"clocks": {"live": {"turn": 0}}}, "clocks.live"),
        ({"game": None}, "“game” is missing"),
    ],
)
def test_a_bad_variant_is_refused_with_its_cause(ada, made, changes, cause):
    response = ada.api.post("me/variants/", {"file": made["file"] | changes})
    assert refusal(response) == (400, "bad_variant")
    assert cause in response.json()["text"]


@pytest.mark.parametrize("body", [{}, {"copy_of": "mad", "toml": "x"}, {"file": "x"}, {"name": "x"}])
def test_a_new_variant_has_one_source(ada, body):
    assert refusal(ada.api.post("me/variants/", body)) == (400, "bad_request")


def test_a_trial_is_asked_for_and_read(ada, made):
    path = f"me/variants/{made['name']}/trial/"
    assert refusal(ada.api.post(path, {"seats": 11})) == (400, "bad_request")
    ada.api.post(path, {"games": 1000})
    ada.api.delete(path)
    assert ok(ada.api.get(path)) == {"under_way": None, "failed": False, "result": None}
    assert ada.api.post(path, {"games": 2, "seats": 2}).json()["under_way"]["games"] == 2
    tasks.run_trials()
    trials = ok(ada.api.get(path))
    assert_is("Trials", trials)
    assert (trials["under_way"], len(trials["result"]["report"]["turns"])) == (None, 2)


def test_a_rank_that_is_left_out_and_has_powers_is_warned_of(ada, made):
    del made["file"]["ranks"]["4"]
    (warning,) = ok(ada.api.post("me/variants/", {"file": made["file"]}))["warnings"]
    assert "no [ranks.4]" in warning
    assert made["warnings"] == []
