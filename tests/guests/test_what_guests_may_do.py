"""Where guests play, through the API and on the pages, and how many of them can come."""

import pytest
from django.test import Client

from accounts.models import User
from games.models import Game
from tests.guests.support import LocalGuest, ask_to_be_guest, code_of, guest_names, plays, sits_down
from tests.support.local import ok, refusal

NEEDED = (403, "account_needed")


def test_a_client_becomes_a_guest_and_sits_down(people):
    table = people[0].open(private=True)
    gina = LocalGuest(invite=code_of(table))
    assert (gina.answer["game"], gina.view(table["id"])["you"]) == (table["id"], "B")
    assert [ok(player.get("me/"))["guest"] for player in (gina, people[0])] == [True, False]
    assert ok(people[0].get("players/Gina/"))["guest"]


def test_a_refused_client_leaves_no_account(people):
    assert refusal(ask_to_be_guest("Ada")) == (409, "name_taken")
    assert refusal(ask_to_be_guest("a/b")) == (400, "bad_request")
    assert refusal(ask_to_be_guest(invite="unknown")) == (404, "not_found")
    assert refusal(ask_to_be_guest(invite=code_of(people[0].open(rated=True)))) == (403, "no_guests")
    assert guest_names() == []


def test_a_guest_opens_games_only_against_the_computer(people):
    gina = LocalGuest()
    game = gina.open(seats=3, bots=2)
    assert (game["status"], game["private"]) == ("running", True)
    for terms in ({}, {"seats": 3, "bots": 1}, {"seats": 2, "rated": True}):
        assert refusal(gina.post("games/", terms)) == NEEDED


def test_a_guest_joins_only_unrated_tables_by_invitation(people):
    ada, gina = people[0], LocalGuest()
    public, by_link, by_name, rated = ada.open(), ada.open(), ada.open(), ada.open(rated=True)
    assert refusal(gina.act(public["id"], "join")) == NEEDED
    assert refusal(gina.act(rated["id"], "join", {"invite": code_of(rated)})) == NEEDED
    assert refusal(ada.act(rated["id"], "invitations", {"name": "Gina"})) == (409, "only_a_guest")
    ada.act(by_name["id"], "invitations", {"name": "Gina"})
    assert [game["id"] for game in ok(gina.get("games/"))["games"]] == [by_name["id"]]
    ok(gina.act(by_name["id"], "join"))
    ok(gina.act(by_link["id"], "join", {"invite": code_of(by_link)}))
    assert refusal(gina.act(by_link["id"], "invitations", {"name": "ben"})) == NEEDED


@pytest.mark.parametrize("guest_asks", [True, False])
def test_a_guest_chats_and_plays_rematches(people, guest_asks):
    ada = people[0]
    table = ada.open(seats=2)
    gina = LocalGuest(invite=code_of(table))
    ok(gina.act(table["id"], "chat", {"text": "Hi"}))
    ok(gina.act(table["id"], "resign"))
    first, second = (gina, ada) if guest_asks else (ada, gina)
    ok(first.act(table["id"], "rematch"))
    assert ok(second.act(table["id"], "rematch"))["status"] == "running"


def test_pages_offer_a_guest_nothing_that_would_be_refused(people):
    table = people[0].open(seats=2)
    browser = sits_down(table)
    ok(people[0].act(table["id"], "resign"))
    people[1].open()
    thrown_out = people[2].open()
    browser.get(thrown_out["invite"])
    browser.post(f"/games/{thrown_out['id']}/join/")
    ok(people[2].delete(f"games/{thrown_out['id']}/seats/B/"))
    paths = ("/", "/games/", "/games/open/", "/club/", "/@ada/", "/@Gina/", "/preferences/", "/notices/")
    for path in (*paths, "/learn/mad/", table["url"], thrown_out["invite"]):
        page = browser.get(path).text
        for refused in ("/games/new/", "/join/", "/tokens/", "/accounts/email/", "/password/", "/2fa/"):
            assert refused not in page, path


def test_a_refusal_leads_to_completing_the_account_and_back(people):
    browser, rated = plays(), people[0].open(rated=True)
    assert "/accounts/complete/?next=/games/new/" in browser.get("/games/new/").text
    assert "/accounts/complete/" in browser.post("/preferences/tokens/", {"name": "mine"}).text
    assert not User.named("Gina").api_tokens.exists()
    room = browser.get(rated["invite"], follow=True).text
    assert "This table is rated" in room
    assert f"/accounts/complete/?next=/games/{rated['id']}/" in room


def test_a_guest_by_correspondence_is_told_how_to_keep_the_seat(people):
    slow, live = people[0].open(pace="correspondence", seats=2), people[0].open(seats=2)
    assert "only in this browser" in sits_down(slow).get(f"/games/{slow['id']}/").text
    assert "only in this browser" not in sits_down(live, "Hugo").get(f"/games/{live['id']}/").text


def test_one_address_brings_only_so_many_and_typos_do_not_count(people, settings, monkeypatch):
    monkeypatch.setattr("games.services.limits.time.time", lambda: 7200.0)
    settings.GUESTS_PER_HOUR = 2
    ask_to_be_guest("ada")
    plays("One")
    ok(ask_to_be_guest("Two"))
    assert refusal(ask_to_be_guest("Three")) == (429, "rate_limited")
    assert "2 new guests in an hour" in Client().post("/play/", {"name": "Three"}).text
    ok(ask_to_be_guest("Four", address="10.0.0.2"))
    assert guest_names() == ["Four", "One", "Two"]


def test_an_admin_turns_guests_off_and_those_who_are_there_finish_their_games(people, admin_client):
    ada, gina = people[0], LocalGuest()
    running, table = gina.open(seats=2, bots=1), ada.open()
    assert "Turn guests off?" in admin_client.get("/admin/moderation/guests/").text
    admin_client.post("/admin/moderation/guests/", {"takes_guests": "False"})
    assert refusal(ask_to_be_guest("Hugo", invite=code_of(table))) == (403, "no_guests")
    assert not any('name="name"' in Client().get(path).text for path in ("/", "/play/", table["invite"]))
    assert refusal(gina.act(table["id"], "join", {"invite": code_of(table)})) == NEEDED
    ok(gina.act(running["id"], "resign"))
    assert refusal(gina.act(running["id"], "rematch")) == NEEDED
    assert Game.objects.count() == 2
    admin_client.post("/admin/moderation/guests/", {"takes_guests": "True"})
    ok(gina.act(running["id"], "rematch"))
