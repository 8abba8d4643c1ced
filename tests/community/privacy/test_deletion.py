"""Fault 14: deleting an account must not erase, or hold up, other people's games."""

import json

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from accounts.models import User
from games.community.club.models import Rating
from games.community.privacy.relations import RELATIONS
from games.formats.records import record, verify
from games.models import Game, Seat
from tests.community.privacy.full_account import NAME, PASSWORD, SAID
from tests.support.database import everything
from tests.support.local import begin, ok, refusal, start_game, start_mad
from tests.support.reading import words

FORMER = "Former player"


def as_admin(boss):
    client = Client()
    client.force_login(boss)
    return client


def on_the_page(full):
    page = full.browser.post("/account/delete/", {"password": PASSWORD}, follow=True)
    assert "Your account is deleted" in words(page)
    assert not get_user(full.browser).is_authenticated


def in_the_admin(full):
    as_admin(full.boss).post(f"/admin/accounts/user/{full.user.pk}/delete/", {"post": "yes"})


def from_the_admins_list(full, users=()):
    chosen = [user.pk for user in (full.user, *users)]
    form = {"action": "delete_selected", "post": "yes", "_selected_action": chosen}
    as_admin(full.boss).post("/admin/accounts/user/", form)


def names(view):
    return [seat["name"] for seat in view["seats"]]


@pytest.mark.parametrize("delete", [on_the_page, in_the_admin, from_the_admins_list])
def test_the_player_is_gone_and_the_others_lose_nothing(
    full, people, delete, django_capture_on_commit_callbacks, monkeypatch
):
    monkeypatch.setattr("games.services.announce.wake_at", lambda game_id, time: None)
    ada, ben = people[:2]
    other_browser = Client()
    other_browser.force_login(full.user)
    shared = [
        relation.rows(full.user).model.objects.filter(pk=relation.rows(full.user).earliest("pk").pk)
        for relation in RELATIONS
        if relation.stays
    ]
    ratings = list(Rating.objects.filter(user=ada.user).values())
    before, replay = ada.view(full.finished), ok(ada.get(f"games/{full.finished}/positions/?seat=all"))

    with django_capture_on_commit_callbacks(execute=True):
        delete(full)

    connection.check_constraints()
    stored = str(everything()).lower()
    assert NAME.lower() not in stored
    assert SAID.lower() not in stored
    assert not Session.objects.filter(pk=other_browser.cookies["sessionid"].value).exists()
    assert refusal(full.player.get("me/")) == (401, "bad_token")
    assert all(rows.exists() for rows in shared)
    assert set(Seat.objects.filter(user=None).values_list("orders", "seen")) == {(None, None)}

    after = ada.view(full.finished)
    assert names(after) == [FORMER, "ada"]
    assert (after["result"], after["series"]) == (before["result"], before["series"])
    assert list(Rating.objects.filter(user=ada.user).values()) == ratings
    replayed = ok(ada.get(f"games/{full.finished}/positions/?seat=all"))
    assert json.dumps(replayed) == json.dumps(replay).replace(NAME, FORMER)
    verify.verify(record.read(ada.get(f"games/{full.finished}/record/").content))

    table = ben.view(full.hosted)
    assert (names(table), table["host"]) == ([None, "ben", None, None], "B")
    assert not Game.objects.filter(pk=full.alone).exists()
    assert ben.view(full.running)["seats"][0]["stand_in"]
    assert "Words of ben" in ben.get(f"games/{full.running}/chat/").text


@pytest.mark.parametrize("pace", ["live", "correspondence"])
def test_a_game_that_waited_for_the_player_goes_on_at_once(people, time, pace):
    ada, ben, cem = people[:3]
    game = start_mad([ada, ben, cem], pace=pace)
    if pace == "correspondence":
        ok(ada.post("me/vacation/", {"days": 20}))
    ada.user.delete()
    seq = ben.view(game)["seq"]
    assert ben.events(game)[-1]["text"] == "A computer player holds the seat of a former player."
    time.run(2)
    moved = ben.events(game, seq)[0]
    assert (moved["type"], moved["seat"]) == ("laid", "A")


def test_a_rated_game_is_played_to_its_end_and_counts(people, time):
    ada, ben, cem = people[:3]
    game = begin(start_game([ada, ben, cem], rated=True))
    ada.user.delete()
    ok(cem.act(game, "resign"))
    ok(ben.act(game, "resign"))
    assert ben.view(game)["status"] == "finished"
    assert sorted(Rating.objects.values_list("user__username", "games")) == [("ben", 1), ("cem", 1)]


def test_all_players_of_a_game_can_be_deleted_together(full, people):
    from_the_admins_list(full, [each.user for each in people[:2]])
    connection.check_constraints()
    assert not User.objects.filter(username__in=[NAME, "ada", "ben"]).exists()
    assert set(Game.objects.values_list("status", flat=True)) == {"finished"}


def test_it_takes_the_password_and_few_tries(full):
    before = everything()
    assert "in 2 running games" in words(full.browser.get("/account/delete/"))
    assert full.player.client.post("/account/delete/", {"password": PASSWORD}).status_code == 302
    assert "required" in words(full.browser.post("/account/delete/"))
    for _ in range(5):
        assert "Incorrect password" in words(full.browser.post("/account/delete/", {"password": "wrong"}))
    assert "Too many" in words(full.browser.post("/account/delete/", {"password": PASSWORD}))
    assert everything() == before


def test_the_sockets_close_and_the_table_hears_of_it(site):
    leaver, stayer = site.player(), site.player()
    game = site.start_game(leaver, stayer, pace="correspondence")["id"]
    own = [leaver.socket(f"games/{game}/"), leaver.socket("me/")]
    others = stayer.socket(f"games/{game}/")
    for socket in (*own, others):
        socket.until("view", "waiting")
    headers = {"Cookie": f"sessionid={leaver.session}; csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
    download = site.http.get(f"{site.url}/account/export/", headers=headers)
    assert download.headers["Transfer-Encoding"] == "chunked"
    assert download.json()["games"][0]["game"]["id"] == game

    site.http.post(f"{site.url}/account/delete/", data={"password": leaver.password}, headers=headers)
    site.http.cookies.clear()
    assert [socket.until("end")["reason"] for socket in own] == ["account_deleted"] * 2
    others.until("view", check=lambda message: names(message["view"]) == [FORMER, stayer.name])
