import re

import pytest

from games.bots.mad.soak import RULE_PAIRS
from games.engine import PRESETS
from games.learn.rulebook import by_game, examples
from games.learn.rulebook.mad.cards import PAGES
from games.models import Variant
from games.services import limits
from tests.pages.test_german import FORMAL, assert_translated
from tests.support.local import start_game
from tests.support.reading import links, words

pytestmark = pytest.mark.django_db


def row(page, name):
    return words(re.search(rf'<tr id="{name}".*?</tr>', page.text, re.S)[0])


def part(page, name):
    return words(re.search(rf'<section id="{name}".*?</section>', page.text, re.S)[0])


def test_the_first_page_leads_to_each_published_variant_and_credits_the_authors(client):
    Variant.objects.filter(name="mad-parker").update(published=False)
    page = client.get("/rules/")
    found = {url for url in links(page) if re.fullmatch("/rules/.+/", url)}
    assert found == {f"/rules/{name}/" for name in PRESETS.keys() - {"mad-parker"}}
    assert "Baschl, Weisi, Ossi, Paul" in words(page)
    assert "has been retired" in words(client.get("/rules/mad-parker/"))


@pytest.mark.parametrize("name", PRESETS)
def test_every_card_has_a_page_with_an_example(client, name):
    for card, copies in PRESETS[name].deck.items():
        page = client.get(f"/rules/{name}/cards/{card}/")
        assert f'data-show-card="{card}"' in page.text
        assert page.context["card"]["copies"] == copies
        assert links(page, "Open in the lab"), card


def test_a_card_that_the_variant_lacks_has_no_page(client):
    for path in ("mad-parker/cards/x-mal", "mad/cards/star", "shithead/cards/number", "nothing/cards/wollig"):
        assert client.get(f"/rules/{path}/").status_code == 404
    assert client.get("/rules/mad/cards/zieh-eine/").status_code == 200


def test_a_cards_page(client):
    page = client.get("/rules/mad/cards/dummer-fehler/")
    assert "Points: 5" in words(page)
    assert "On your turn, with its action or as a plain wish. As a blitz only on Wüll einer." in words(page)
    assert "Ben may lay no specials for 1 round" in words(page)
    answers = part(page, "what-answers-it")
    assert "X-Mal as a blitz The ban on specials lasts that many rounds." in answers
    assert "Na gut! No. Nobody gets cards" in answers
    assert "Verteidiger" not in answers


def test_the_card_on_card_page_has_every_row_and_the_defences(client):
    page = client.get("/rules/mad/card-on-card/")
    assert {name.replace("/", "-on-") for name in RULE_PAIRS} <= set(re.findall('<tr id="(.*?)"', page.text))
    assert "Ben draws 27 cards." in row(page, "x-mal-on-x-mal")
    assert "times 0" in row(page, "verteidiger-on-x-mal")
    assert "different here" not in page.text


@pytest.mark.parametrize(
    "path", ["", "mad/", "mad-parker/", "shithead/", "mad/cards/x-mal/", "shithead/cards/4/"]
)
def test_a_page_speaks_german(client, path):
    english, german = (
        client.get(f"/rules/{path}", headers={"Accept-Language": code}) for code in ("en", "de")
    )
    shared = {*re.findall(r">([^<]*)<", english.text)} & {*re.findall(r">([^<]*)<", german.text)}
    assert not [text for text in shared if re.search(r"\b(the|and|you|of)\b", text)]
    assert not FORMAL.findall(german.text)


def test_the_first_pages_have_no_sentence_in_common(client):
    assert_translated(client, "/rules/shithead/")


def test_a_preset_is_shown_as_it_differs_from_the_full_game(client):
    told = words(client.get("/rules/mad-parker/"))
    assert "How MAD from the box differs from MAD" in told
    assert "For 2 to 6 players. Usually: For 2 to 10 players." in told
    assert "from a hand of at most 3" in told
    assert "3 of each instead of 6: Wollig" in told
    assert "That is a blitz" not in told
    assert "blitz" not in part(client.get("/rules/mad-parker/cards/wollig/"), "what-answers-it")
    assert "with its action or as a plain wish" in words(client.get("/rules/mad-parker/cards/joker/"))
    assert "differs" not in words(client.get("/rules/mad/"))


def test_an_option_overrules_just_the_rows_that_it_changes(client, publish):
    publish(options={"hmpf_on_schpock": True, "potz_blitz_wishes": False})
    page = client.get("/rules/house/card-on-card/")
    assert "different here The victim is still hit, and so is the attacker." in row(page, "hmpf-on-schpock")
    assert "different here" not in row(page, "potz-blitz-on-wollig")
    assert "Dana blitzes Potz Blitz. Ben draws 4 cards." in row(page, "potz-blitz-on-wollig")


def test_a_variant_without_blitzing_or_wollig_still_has_true_pages(client, publish):
    deck = {card: copies for card, copies in PRESETS["mad"].deck.items() if card != "wollig"}
    publish(deck=deck, options={"blitzing": False})
    page = client.get("/rules/house/card-on-card/")
    assert "There is no blitzing at this table." in row(page, "blitzableiter-on-och")
    assert "-on-wollig" not in page.text
    for kind in ("x-mal", "madig", "666", "hmpf"):
        assert "As a blitz" not in words(client.get(f"/rules/house/cards/{kind}/"))


def test_a_card_without_a_text_or_a_case_gets_its_page_from_the_engine(client, publish, monkeypatch):
    publish(hand_size=7)
    for kind in ("och", "hmpf"):
        monkeypatch.delitem(PAGES, kind)
        monkeypatch.delitem(examples.cases("mad"), kind)
    och, hmpf = (client.get(f"/rules/house/cards/{kind}/") for kind in ("och", "hmpf"))
    by_game._cached.cache_clear()
    assert "Everybody gives the victim one card." in words(och)
    assert "Ben gets 1 card from everybody" in words(och)
    assert "Verteidiger as a defence Turns the action against the attacker." in part(och, "what-answers-it")
    assert "Och as a defence Only with Ba as the second one" in part(och, "what-answers-it")
    assert "Ben defends with Hmpf" in words(hmpf)


def test_a_game_keeps_the_rules_that_it_started_with(people, browser_of):
    preset = Variant.objects.get(name="mad")
    usual = preset.definition
    preset.definition = usual | {
        "hand_size": 6,
        "deck": usual["deck"] | {"red-1": 9, "ba": 2},
        "options": {"defended_x_mal": "reflect", "peek_seconds": 2.5},
    }
    preset.save()
    game = start_game(people[:2], variant="mad")
    Variant.objects.filter(name="mad").update(definition=usual)
    client = browser_of(people[0])
    told = words(client.get(f"/games/{game}/rules/"))
    assert "What differs from the preset MAD" in told
    assert "A hand has 6 cards. Usually: A hand has 8 cards." in told
    assert "9 of each instead of 4: red 1" in told
    assert "lasts 2.5 s" in told
    page = client.get(f"/games/{game}/rules/cards/x-mal/")
    assert "turns the action against X-Mal's player" in words(page)
    assert all("option=defended_x_mal=reflect" in url for url in links(page, "Open in the lab"))
    assert "Cem draws 3 cards." in words(client.get(links(page, "Open in the lab")[1]))
    assert not [url for url in links(page) if url.startswith("/rules/mad/")]


def test_a_private_games_rules_are_for_those_who_may_see_it(people, browser_of, client):
    game = people[0].open(private=True)["id"]
    for tail in ("", "cards/4/", "card-on-card/"):
        path = f"/games/{game}/rules/{tail}"
        assert browser_of(people[0]).get(path).status_code == 200
        assert browser_of(people[1]).get(path).status_code == 404
        assert client.get(path).url.startswith("/accounts/login/")
    assert "with no changes" in words(browser_of(people[0]).get(f"/games/{game}/rules/"))


def test_an_address_has_a_limit(client, settings, monkeypatch):
    monkeypatch.setattr(limits, "MINUTE", 10**9)
    settings.VISITS_PER_MINUTE = 2
    answers = [client.get("/rules/shithead/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "Try again in a minute." in words(answers[-1])
