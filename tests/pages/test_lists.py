"""The front page, my games and open tables."""

import html
import re

import pytest

from games.services.views import own_games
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


def rows(response):
    return re.findall(r'data-row="(.+?)"', response.text)


def further_pages(response):
    return [html.unescape(link) for link in re.findall(r'href="(/games/\?.+?)#', response.text)]


def test_each_part_of_my_games_has_its_own_pages(people, browser_of, monkeypatch):
    monkeypatch.setattr(own_games, "USUAL_SIZE", 2)
    ada, ben = people[:2]
    browser = browser_of(ada)
    waiting, over = ([start_game([ada, ben]) for _ in range(3)] for _ in range(2))
    ongoing = [ada.open()["id"] for _ in range(3)]
    for game in over:
        ok(ada.act(game, "resign"))
    first = [waiting[:0:-1], ongoing[:0:-1], over[:0:-1]]
    page = browser.get("/games/")
    assert listed(page) == [*first[0], *first[1], *first[2]]
    assert [listed(browser.get(link)) for link in further_pages(page)] == [
        [waiting[0], *first[1], *first[2]],
        [*first[0], ongoing[0], *first[2]],
        [*first[0], *first[1], over[0]],
    ]
    home = browser.get("/")
    assert (listed(home), further_pages(home)) == (first[0], further_pages(page)[:1])
    ok(ada.act(waiting[0], "resign"))
    assert listed(browser.get(further_pages(page)[0]))[:2] == first[0]
    assert browser.get("/games/?waiting=x").status_code == 400


@pytest.mark.parametrize("path", ["/", "/games/"])
def test_a_page_that_names_its_rows_gets_only_those_that_have_changed(people, browser_of, path):
    ada, ben, cem, _ = people
    games, browser = [start_game([ada, ben, cem]) for _ in range(4)], browser_of(ada)
    assert ben.act(ben.open()["id"], "invitations", {"name": "ada"}).status_code == 204
    known = {"known": " ".join(rows(browser.get(path)))}
    ok(cem.act(games[1], "resign"))
    changes = browser.get(path, known)
    assert (listed(changes), rows(changes)) == ([games[1]], rows(browser.get(path)))
    assert len(changes.content) < 2000
    assert listed(browser.get(path, {"known": ""})) == listed(browser.get(path))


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
