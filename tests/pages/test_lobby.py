"""Opening a table, being invited to one, and who may see its page."""

import pytest

from games.models import Game
from tests.support.local import ok, start_game

TERMS = {"variant": "shithead", "pace": "live", "seats": 3, "bots": 1}


def opened(person, response):
    """The view of the table that a response leads to."""
    assert response.status_code == 302, response.text
    return person.view(int(response["Location"].split("/")[2]))


def test_a_new_table_has_what_the_form_says(people, browser_of):
    ada = people[0]
    form = TERMS | {"pace": "correspondence", "private": "on"}
    view = opened(ada, browser_of(ada).post("/games/new/", form))
    assert (view["variant"]["name"], view["pace"], view["private"]) == ("shithead", "correspondence", True)
    assert [(seat["name"] is None, seat["bot"]) for seat in view["seats"]] == [
        (False, False),
        (True, False),
        (False, True),
    ]


def test_the_form_sets_the_level_of_the_computer_players(people, browser_of):
    ada = people[0]
    view = opened(ada, browser_of(ada).post("/games/new/", TERMS | {"bot_level": "strong"}))
    assert [seat["level"] for seat in view["seats"]] == [None, None, "strong"]


def test_a_relaxed_table_is_live_with_longer_clocks(people, browser_of):
    ada = people[0]
    view = opened(ada, browser_of(ada).post("/games/new/", TERMS | {"pace": "relaxed"}))
    assert (view["pace"], view["private"]) == ("live", False)
    assert view["clock"] == {"guard": 4, "answer": 30, "turn": 180}


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"variant": "mad-parker", "seats": 7}, "This game takes 2 to 6 seats."),
        ({"bots": 3}, "room for 0 to 2 computer players"),
        ({"seats": "many"}, "Select a valid choice"),
        ({"variant": "poker"}, "on offer now. Choose another."),
        ({"pace": ""}, "This field is required"),
    ],
)
def test_a_table_that_cant_be_opened_says_why(people, browser_of, change, error):
    page = browser_of(people[0]).post("/games/new/", TERMS | change)
    assert error in page.text
    assert not Game.objects.exists()


@pytest.mark.parametrize(("form", "variant"), [({}, "mad"), ({"variant": "shithead"}, "shithead")])
def test_a_quick_game_is_dealt_at_once_against_the_computer(people, browser_of, form, variant):
    ada = people[0]
    view = opened(ada, browser_of(ada).post("/games/quick/", form))
    assert (view["status"], view["variant"]["name"], view["private"]) == ("running", variant, True)
    assert [seat["bot"] for seat in view["seats"]] == [False, True, True]


def test_a_quick_game_needs_a_post_and_a_known_variant(people, browser_of):
    client = browser_of(people[0])
    assert client.get("/games/quick/")["Location"] == "/games/"
    refused = client.post("/games/quick/", {"variant": "poker"})
    assert refused.status_code == 400
    assert "There is no such variant" in refused.text
    assert not Game.objects.exists()


def test_a_private_table_is_nothing_to_a_stranger_until_they_follow_its_link(people, browser_of):
    ada, ben = people[:2]
    view = ada.open(private=True)
    client, page = browser_of(ben), f"/games/{view['id']}/"
    assert client.get(page).status_code == 404
    assert client.post(f"{page}join/").status_code == 404
    assert client.get(view["invite"])["Location"] == page
    assert client.get(page).status_code == 200
    assert ben.view(view["id"])["you"] is None
    assert opened(ben, client.post(f"{page}join/"))["you"] == "B"


def test_an_invitation_greets_a_newcomer_and_leads_back_to_itself(people, client):
    link = people[0].open(private=True)["invite"]
    page = client.get(link)
    assert "ada invites you to Shithead" in page.text
    assert f"/accounts/signup/?next={link[link.index('/invite/') :]}" in page.text


def test_a_wrong_invitation_is_not_found(people, client, browser_of):
    for visitor in (client, browser_of(people[0])):
        page = visitor.get("/invite/no-such-code/")
        assert page.status_code == 404
        assert "Ask its host for an invite link" in page.text


def test_who_comes_too_late_or_was_removed_is_told(people, browser_of):
    ada, ben, cem, _ = people
    running = start_game([ada, ben])
    assert "already started" in browser_of(cem).post(f"/games/{running}/join/").text
    view = ada.open()
    ok(ben.act(view["id"], "join"))
    ok(ada.delete(f"games/{view['id']}/seats/B/"))
    assert "removed you" in browser_of(ben).get(view["invite"]).text


@pytest.mark.parametrize("path", ["/games/", "/games/open/", "/games/new/", "/games/1/", "/preferences/"])
def test_a_visitor_logs_in_first(db, client, path):
    assert client.get(path)["Location"] == f"/accounts/login/?next={path}"


def test_a_form_sent_without_a_login_comes_back_to_the_front_page(db, client):
    assert client.post("/games/quick/")["Location"] == "/accounts/login/?next=/"


def test_a_form_without_its_csrf_token_gets_advice(people, browser_of):
    page = browser_of(people[0], enforce_csrf_checks=True).post("/games/quick/")
    assert page.status_code == 403
    assert "reload the page" in page.text


def test_the_tutorial_is_offered_until_a_game_of_that_kind_is_finished(people, browser_of):
    ada, ben, *_ = people

    def offered(variant):
        page = browser_of(ada).get(f"/games/{ada.open(variant=variant)['id']}/")
        return "New to this game?" in page.text

    assert offered("shithead")
    ok(ada.act(start_game([ada, ben]), "resign"))
    assert (offered("shithead"), offered("mad-starter")) == (False, True)
