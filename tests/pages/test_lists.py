"""The front page, my games and open tables."""

import re

import pytest

from tests.support.local import ok, start_game


def listed(response):
    """The ids of the games on a page, from top to bottom."""
    return [int(number) for number in re.findall(r'<a href="/games/(\d+)/"', response.text)]


def test_the_front_page_explains_both_games_and_credits_the_authors(db, client):
    text = client.get("/").text
    for words in ("Blitz.", "End blind.", "Baschl, Weisi, Ossi, Paul", "Parker", "/accounts/signup/"):
        assert words in text


def test_the_front_page_shows_only_games_that_wait_for_me(people, browser_of):
    ada, ben = people[:2]
    waiting = start_game([ada, ben])
    ada.open()
    assert listed(browser_of(ada).get("/")) == [waiting]


def test_my_games_puts_the_nearest_deadline_first_and_finished_games_last(people, browser_of):
    ada, ben, cem, _ = people
    urgent = start_game([ada, ben], pace="correspondence", clock={"turn": 3600})
    leisurely = start_game([ada, ben], pace="correspondence")
    unfilled = ada.open()["id"]
    lost = start_game([ada, ben])
    ok(ada.act(lost, "resign"))
    start_game([ben, cem])
    page = browser_of(ada).get("/games/")
    assert listed(page) == [urgent, leisurely, unfilled, lost]
    assert "ben won" in page.text
    assert "Place 2 of 2" in page.text
    assert f'href="/games/{urgent}/" data-key="next"' in page.text
    assert "3 free seats" in page.text
    assert "You won" in browser_of(ben).get("/games/").text


def test_a_deadline_is_told_in_the_players_time_zone(people, browser_of):
    ada, ben = people[:2]
    ada.user.time_zone = "Europe/Berlin"
    ada.user.save()
    start_game([ada, ben], pace="correspondence")
    assert "Your move, by Fri 13:00" in browser_of(ada).get("/games/").text


def test_open_tables_has_free_seats_and_then_games_to_watch_but_nothing_private(people, browser_of):
    ada, ben, cem, _ = people
    public = ada.open()["id"]
    ada.open(private=True)
    ada.open(private=True, seats=2, bots=1)
    live, slow = start_game([ada, ben]), start_game([ada, ben], pace="correspondence")
    start_game([ada, cem])
    page = browser_of(cem).get("/games/open/")
    assert listed(page) == [public, live, slow]
    assert [game["id"] for game in ok(cem.get("games/running/"))["games"]] == [live, slow]
    assert (page.text.count("Watch"), page.text.count("Take a seat")) == (2, 1)
    assert f"/games/{public}/join/" in page.text
    assert "/join/" not in browser_of(ada).get("/games/open/").text


@pytest.mark.parametrize("path", ["/games/", "/games/open/"])
def test_an_empty_list_says_what_to_do_next(people, browser_of, path):
    text = browser_of(people[0]).get(path).text
    assert "Open a table" in text
    assert "Play the computer" in text


def test_a_name_stays_text(people, browser_of):
    ada, ben = people[:2]
    ada.user.username = "<i>ada"
    ada.user.save()
    invite = ada.open()["invite"]
    logged_out = browser_of(ben)
    logged_out.logout()
    for page in (browser_of(ben).get("/games/open/"), logged_out.get(invite), browser_of(ada).get("/")):
        assert "&lt;i&gt;ada" in page.text
        assert "<i>" not in page.text
