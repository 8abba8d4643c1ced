"""The rulebook and the lab for variants that an admin has made."""

import random

import pytest
from msgspec.structs import asdict

from games.engine import PRESETS, Rank
from tests.engine.test_new_cards import variant
from tests.learn.rulebook.test_pages import part, row
from tests.support.random_variants import shithead_variant, variant_with_new_cards
from tests.support.reading import links, words


@pytest.fixture
def publish_as(publish):
    def store(rules):
        changes = {key: value for key, value in asdict(rules).items() if key != "name"}
        return publish(**changes | {"based_on": rules.name, "title": {"en": "<i>House", "de": "Haus"}})

    return store


def test_a_new_card_is_in_the_rulebook_with_what_answers_it(client, publish_as):
    publish_as(variant())
    overview = client.get("/rules/house/")
    assert "Added, 2 of each: Volley" in words(overview)
    rule = "Every other player draws 2 cards. Wish a colour. Can be blitzed."
    assert f"Volley: {rule} “Everyone but me draws 2.”" in words(overview)
    assert "<i>House" not in overview.text
    assert "bomb" in overview.text
    page = client.get("/rules/house/cards/volley/")
    assert "As a blitz, out of turn." in words(page)
    assert "Ada plays Volley" in words(page)
    for answer in ("Potz Blitz", "X-Mal", "Blitzableiter", "Verteidiger"):
        assert answer in part(page, "what-answers-it")
    assert "Makes the action one stronger." in row(
        client.get("/rules/house/card-on-card/"), "potz-blitz-on-volley"
    )
    lab = client.get(next(url for url in links(page) if "volley" in url and url.startswith("/lab/")))
    assert "Ben draws 2" in words(lab)


def test_changed_powers_are_among_the_differences(client, publish_as):
    classic = PRESETS["shithead-classic"]
    changes = {"ranks": classic.ranks | {"8": Rank(8, skip=True)}, "deck": classic.deck | {"joker": 2}}
    publish_as(type(classic)(**asdict(classic) | changes))
    assert "8: Goes on an equal or lower card. For each one that you lay" in words(
        client.get("/rules/house/")
    )
    joker = words(client.get("/rules/house/cards/joker/"))
    assert "The direction of play turns round." in joker
    assert "33" not in joker


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("make", [variant_with_new_cards, shithead_variant])
def test_the_pages_of_a_random_variant_open(client, publish_as, make, seed):
    rules, _seats = make(random.Random(seed))
    publish_as(rules)
    own = [card for card in rules.deck if "new-" in card or rules.game == "shithead"]
    pages = [client.get(f"/rules/house/{path}") for path in ("", *(f"cards/{card}/" for card in own))]
    assert {page.status_code for page in pages} == {200}
    to_lab = sorted({url for page in pages for url in links(page) if url.startswith("/lab/")})
    for url in random.Random(seed).choices(to_lab, k=5):
        assert client.get(url).status_code == 200, url
