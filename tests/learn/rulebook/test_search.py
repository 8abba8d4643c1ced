import pytest

from tests.support.local import start_game
from tests.support.reading import words

pytestmark = pytest.mark.django_db


@pytest.fixture
def found(client):
    def search(query, part="meetings", variant="mad", language="en"):
        page = client.get(f"/rules/{variant}/search/", {"q": query}, headers={"Accept-Language": language})
        assert page.status_code == 200
        return [each.get("title") or each["name"] for each in page.context.get(part) or ()]

    return search


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_name_is_found_however_it_is_spelt(found, language):
    whole = found("Potz Blitz", language=language)
    assert len(whole) > 40
    assert found("Potzblitz", language=language) == found("POTZ-BLITZ!", language=language) == whole
    assert found("potzbl", "cards", language=language)
    assert found("wuell einer", "cards")[0] == found("Wülleiner?", "cards")[0] == "Wüll einer?"


@pytest.mark.parametrize("query", ["Ach Nö Wollig", "wollig and ach noe", "Wollig,AchNö"])
def test_two_cards_give_what_they_do_to_each_other(found, query):
    assert found(query) == ["Ach Nö! on Wollig"]
    assert sorted(found(query, "cards")) == ["Ach Nö!", "Wollig"]


def test_four_cards_give_each_pair_of_them_and_the_lab(found, client):
    query = "Wollig X-Mal Verteidiger Blitzableiter"
    pairs = found(query)
    assert {"X-Mal on Wollig", "Verteidiger on X-Mal", "Blitzableiter on Verteidiger"} <= set(pairs)
    assert {name for pair in pairs for name in pair.split(" on ")} == set(query.split())
    assert "X-Mal on X-Mal" not in pairs
    assert found("xmal xmal") == ["X-Mal on X-Mal"]
    assert "lay it in the lab" in words(client.get("/rules/mad/search/", {"q": query}))


def test_chapters_and_shithead_are_searched_too(found):
    assert found("face-down", "passages", "shithead")
    assert found("10 on 3", variant="shithead") == ["10 on 3"]
    assert found("x-mal", "cards", "mad-parker") == []


@pytest.mark.parametrize("query", ["", "?!", "\0", "no such words", "<b>" * 2000])
def test_nothing_is_found_for_nonsense(found, query):
    assert found(query) + found(query, "cards") + found(query, "passages") == []


def test_every_tab_has_the_box(client, people):
    client.force_login(people[0].user)
    table = f"/games/{start_game(people[:2], variant='mad')}/rules/"
    for home in ("/rules/mad/", table):
        for tab in ("", "cards/wollig/", "card-on-card/", "search/"):
            assert f'action="{home}search/"' in client.get(home + tab).text
    assert 'action="/rules/mad/search/"' in client.get("/lab/").text
