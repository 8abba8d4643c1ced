"""A new card's name, id and text."""

import pytest
from django.utils import translation

from games.models import Variant
from games.services.descriptions import cards
from tests.workshop.rule_editor import VOLLEY, new_cards

WORDLESS = VOLLEY | dict.fromkeys(("name_en", "name_de", "text_en", "text_de"), "")


def test_any_name_gets_an_id(erika):
    ids = {
        "Red alert": "new-red-alert",
        "Joker": "new-joker",
        "7": "new-7",
        "💣": "card",
        "Бомба": "card-2",
        "Größe": "grosse",
        "Back": "new-back",
        "Murks": "murks",
        "murks": "murks-2",
        "MURKS": "murks-4",
        "Blue " + "x" * 25: "new-blue-" + "x" * 21,
        "Typed": "typed-2",
    }
    named = [WORDLESS | {"name_de": name} for name in ids]
    rules = erika.make("mad", new_cards(*named, VOLLEY | {"kind": "typed"})).rules
    assert {new.name["de"]: kind for kind, new in rules.new_cards.items()} == ids | {"Salve": "typed"}


@pytest.mark.parametrize("given", ["en", "de"])
@pytest.mark.parametrize("reader", ["en", "de"])
def test_one_language_is_enough(erika, given, reader):
    rules = erika.make("mad", new_cards(WORDLESS | {f"name_{given}": "Peng", f"text_{given}": "Ha!"})).rules
    with translation.override(reader):
        card = cards(rules)["peng"]
    assert (card["name"], card["art"]["name"]) == ("Peng", "Peng")
    assert "Ha!" in card["text"]


def test_a_new_cards_face_is_told_both_its_effects(erika):
    rules = erika.make("mad", new_cards(VOLLEY | {"amount": 2, "then": "skip", "then_amount": 3})).rules
    art = cards(rules)["volley"]["art"]
    assert [art[key] for key in ("effect", "amount", "then", "then_amount")] == ["draw", 2, "skip", 3]


def test_what_players_read_follows_the_effect_and_not_its_author(erika):
    erika.make("mad", new_cards(VOLLEY))
    erika.edit("ours", {"cards-0-amount": 5, "cards-0-hits": "next", "cards-0-defend": False})
    assert cards(Variant.objects.get(name="ours").rules)["volley"]["text"] == (
        "The next player draws 5 cards. Wish a colour. Can be blitzed. There is no defence. "
        "“Everyone but me draws 2.”"
    )


def test_the_editor_is_told_each_cards_rule_and_id_before_a_save(erika):
    entries = new_cards(VOLLEY | {"name_en": "Joker", "hits": "next"}, VOLLEY | {"amount": "x"}, {})
    answer = erika.client.post("/workshop/card-lines/", entries | {"cards-INITIAL_FORMS": 1}).json()["cards"]
    assert answer[0] == {
        "id": "new-joker",
        "rule": "The next player draws 2 cards. Wish a colour. Can be blitzed.",
    }
    assert [card["rule"] for card in answer[1:]] == ["", ""]
    in_a_match = new_cards(VOLLEY | {"effect": "end"}) | {"options-target_score": 100}
    assert (
        "Ends the deal" in erika.client.post("/workshop/card-lines/", in_a_match).json()["cards"][0]["rule"]
    )
    assert erika.client.post("/workshop/card-lines/").json() == {"cards": []}
