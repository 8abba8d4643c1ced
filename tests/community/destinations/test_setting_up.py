"""Who may keep a destination, and when it ends."""

import io
from datetime import timedelta

import pytest
from django.core.management import call_command

from accounts.models import ApiToken, User
from games.community.destinations import keeping
from games.community.destinations.messengers import setting_up
from games.community.moderation import suspensions
from games.community.notices.models import Destination, Handle
from games.community.privacy import deletion
from games.services import revoking
from tests.community.destinations.stand_in import HANDLES, SECRET
from tests.community.destinations.support import Program, connect, later
from tests.community.notices.support import HOUR, MINUTE, signed_in, start, troubles
from tests.guests.support import LocalGuest
from tests.support import downloads
from tests.support.groups import found
from tests.support.local import ok, refusal, start_game


def test_own_notices_are_merged_and_keep_quiet_hours_but_not_the_daily_mail(people, time, stand_in):
    ada = people[0]
    connect(ada, server := stand_in("ntfy"), time)
    ok(ada.patch("me/notices/", {"mail": "daily", "push": False}))
    ok(ada.put("me/quiet-hours/", {"from": "12:00", "until": "13:00"}))
    start(people[:2])
    start(people[:3])
    later(time, 30 * MINUTE)
    assert server.calls[1:] == []
    later(time, 30 * MINUTE)
    assert [len(message.lines) for message in server.messages()] == [2]


def test_the_same_address_is_added_once_and_there_are_limits(people, time, stand_in, monkeypatch):
    ada, address = people[0], stand_in("ntfy").address
    assert len({ok(ada.post("me/messengers/", address))["id"] for _ in range(2)}) == 1
    for number in range(1, setting_up.MOST):
        last = ok(ada.post("me/messengers/", address | {"url": f"{address['url']}{number}"}))
    assert refusal(ada.post("me/messengers/", address | {"token": "x"})) == (409, "too_many_destinations")
    monkeypatch.setattr(keeping, "TESTS_PER_HOUR", setting_up.MOST)
    assert refusal(ada.post(f"messengers/{last['id']}/test/")) == (429, "rate_limited")


def test_a_guest_can_be_mentioned_but_has_no_address_called(people, time, stand_in):
    guest, server = LocalGuest("Gina"), stand_in("discord")
    group = found(people[0].user, guest.user)
    path = connect(people[0], server, time, f"groups/{group.pk}")
    assert refusal(guest.post("me/messengers/", server.address)) == (403, "account_needed")
    assert refusal(guest.post("me/webhooks/", {"url": server.url})) == (403, "account_needed")
    assert ok(guest.put(f"{path}handle/", {"handle": HANDLES["discord"]}))["handle"] == HANDLES["discord"]


@pytest.mark.parametrize("service", [*HANDLES, "ntfy"])
def test_a_handle_names_one_person(service, people, time, stand_in):
    path = connect(people[0], stand_in(service), time)
    for typed in ("<@&123456789012345678>", "<!channel>", "@a @b", "@a:b.org <b>", "@everyone!", "U1>x"):
        answer = people[0].put(f"{path}handle/", {"handle": typed})
        assert (answer.status_code, answer.json()["field"]) == (400, "handle")


def test_at_a_table_the_host_and_whoever_added_it_may_change_it(people, time, stand_in):
    ada, ben, cem, _ = people
    path = connect(ben, stand_in("ntfy"), time, f"games/{start_game([ada, ben, cem])}")
    assert [ok(each.get(path))["may_change"] for each in (ada, ben, cem)] == [True, True, False]
    assert refusal(cem.delete(path)) == (403, "not_host")
    assert ada.delete(path).status_code == 204


def leave(player, group):
    assert player.delete(f"groups/{group.pk}/membership/").status_code == 204


def change_password(player, group):
    for password in ("a-first-one-42", "another-one-42"):
        player.user.set_password(password)
        player.user.save()


@pytest.mark.parametrize(
    ("go", "cause"),
    [
        (leave, "left"),
        (lambda player, group: deletion.delete(player.user), "left"),
        (
            lambda player, group: suspensions.suspend(
                User.objects.create_superuser("boss"), player.user, "x"
            ),
            "left",
        ),
        (lambda player, group: player.user.api_tokens.all().delete(), "revoked"),
        (change_password, "revoked"),
    ],
)
def test_a_groups_chat_waits_for_an_organiser_once_its_adder_is_out(go, cause, people, time, stand_in):
    ada, ben, cem, dot = people
    group = found(ada.user, ben.user)
    group.members.update(organiser=True)
    path = connect(ada, server := stand_in("slack"), time, f"groups/{group.pk}")
    go(ada, group)
    ok(cem.post(f"groups/invites/{group.invite_code}/"))
    later(time, MINUTE)
    assert (ok(ben.get(path))["off"]["code"], server.lines()) == (cause, [])
    assert ok(ben.patch(path, {"on": True}))["added_by"] == "ben"
    ok(dot.post(f"groups/invites/{group.invite_code}/"))
    later(time, MINUTE)
    assert server.lines() == ["dot has joined the group."]


def test_a_player_is_warned_only_of_what_they_can_mend(people, time, stand_in):
    ada, ben, server = people[0], people[1], stand_in("ntfy")
    group = found(ada.user, ben.user)
    shared, resting, own = (
        connect(ada, each, time, place)
        for each, place in ((server, f"groups/{group.pk}"), (server, "me"), (stand_in("ntfy"), "me"))
    )
    ok(ada.patch(resting, {"on": False}))
    leave(ada, group)
    change_password(ada, group)
    ada = ada.with_scope("play")
    assert (troubles(ada), ok(ben.get(shared))["off"]["code"]) == ([("messenger", "stopped")], "left")
    ok(ada.patch(own, {"on": False}))
    assert troubles(ada) == []


def test_a_new_password_turns_off_what_a_thief_could_have_added_by_a_page(people, time, stand_in):
    ada, server = people[0], stand_in("discord")
    browser = signed_in(ada)
    assert browser.post("/notices/messengers/?service=discord", server.address).status_code == 302
    assert "whsec_" in browser.post("/notices/webhooks/new/", {"url": server.url, "names": "game.turn"}).text
    later(time)
    ada.user.refresh_from_db()
    change_password(ada, None)
    again = ada.with_scope("play")
    start([again, people[1]])
    later(time, HOUR)
    assert len(server.calls) == 1
    assert troubles(again) == [("messenger", "stopped"), ("webhook", "stopped")]
    assert "no longer counts" in signed_in(ada).get("/").text


def test_a_webhook_ends_with_its_token(people, time, stand_in):
    ada, ben, _cem, _dot = people
    revoked, expired = (Program(ada.with_scope("notices"), stand_in()) for _ in range(2))
    _own, first, second = ApiToken.objects.filter(user=ada.user).order_by("pk")
    start([ada, ben])
    first.delete()
    ApiToken.objects.filter(pk=second.pk).update(expires=time.now - timedelta(seconds=1))
    assert (revoked.events(), expired.events()) == ([], [])
    revoking.clear_expired_tokens()
    assert not Destination.objects.exists()


def test_the_download_has_no_secret_and_deletion_leaves_only_the_groups_chat(people, time, stand_in):
    ada, ben, _cem, _dot = people
    places = ("me", f"groups/{found(ada.user, ben.user).pk}", f"games/{start_game([ada, ben])}")
    for place in places:
        ok(ada.put(f"{connect(ada, stand_in('slack'), time, place)}handle/", {"handle": HANDLES["slack"]}))
    program = Program(ada, stand_in())
    text = downloads.body(ada.get("me/export/"))
    assert (text.count('"host":"127.0.0.1"'), text.count(HANDLES["slack"])) == (4, 3)
    assert not any(secret in text for secret in (SECRET, program.secret, "sealed:"))
    deletion.delete(ada.user)
    assert list(Destination.objects.values_list("added_by", "game", "user")) == [(None, None, None)]
    assert not Handle.objects.exists()


def test_after_a_change_of_the_sites_key_nothing_is_lost_until_it_is_resealed(
    people, time, stand_in, settings, monkeypatch
):
    path = connect(people[0], server := stand_in("ntfy"), time)
    former, settings.SECRET_KEY = str(settings.SECRET_KEY), "n" * 50
    start(people[:2])
    later(time, MINUTE)
    assert ok(people[0].get(path))["last_failure"]["code"] == "unreadable"
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{former}\n"))
    monkeypatch.setattr("madsite.runtime.data.migrate", lambda: None)
    call_command("reseal_two_factor", stdout=(said := io.StringIO()))
    assert "can be called: 1 of 1." in said.getvalue()
    later(time, MINUTE)
    assert len(server.lines()) == 1


def test_a_webhooks_form_asks_for_the_password_first_and_never_stores_what_was_typed(people, time, stand_in):
    browser, typed = signed_in(people[0]), {"url": f"{stand_in().url}/{SECRET}", "names": "game.turn"}
    people[0].user.set_password("kitchen-table-42")
    User.objects.filter(pk=people[0].user.pk).update(password=people[0].user.password)
    browser.force_login(people[0].user)
    time.skip(HOUR)
    assert "reauthenticate" in browser.get("/notices/webhooks/new/")["Location"]
    page = browser.post("/notices/webhooks/new/", typed).text
    assert (SECRET in page, "Confirm your password" in page) == (True, True)
    assert SECRET not in f"{dict(browser.session)}"
    assert refusal(browser.post("/api/v1/me/webhooks/", typed, "application/json")) == (
        403,
        "password_needed",
    )
    assert not Destination.objects.exists()
