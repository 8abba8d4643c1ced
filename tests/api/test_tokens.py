import pytest
from django.test import Client

from accounts.models import ApiToken
from games.community.notices.models import Preferences
from games.models import Game
from tests.support.local import ok, play, refusal, start_mad, stored

ELSEWHERE = {"Origin": "http://127.0.0.1:1"}


@pytest.fixture(autouse=True)
def _folder_for_the_push_key(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def test_a_read_token_sees_all_and_changes_nothing(people, time):
    ada, ben, _, _ = people
    reader, game = ada.with_scope("read"), start_mad([ada, ben], pace="correspondence")
    time.skip(60)
    before = stored(game)
    view = reader.view(game)
    move = play("red-5", at=view["at"])
    ok(reader.act(game, "preview", move))
    ok(reader.get("me/notices/"))
    for response in (
        *(reader.act(game, route, move) for route in ("moves", "resign", "return")),
        reader.put(f"games/{game}/orders/", {}),
        reader.patch("me/", {"language": "de"}),
        reader.delete("me/vacation/"),
    ):
        assert refusal(response) == (403, "read_only")
    assert stored(game) == before
    assert view == ada.view(game)
    assert stored(game) != before


def test_a_read_token_doesnt_arrive(people, time):
    ada, ben, _, _ = people
    game = ada.open(seats=2)["id"]
    time.skip(600)
    ok(ben.act(game, "join"))
    assert not ada.with_scope("read").view(game)["seats"][0]["arrived"]
    assert ada.view(game)["seats"][0]["arrived"]


def test_a_read_token_is_shown_no_clock_that_has_run_out(people, time):
    game = start_mad(people[:2])
    time.skip(41)
    assert min(time.left(people[0].with_scope("read").view(game)).values()) > 0


def test_a_notices_token_is_told_which_scope_it_lacks(people):
    bridge = people[0].with_scope("notices")
    for response, needed in ((bridge.get("games/"), "“read”"), (bridge.post("games/"), "“play”")):
        assert refusal(response) == (403, "insufficient_scope")
        assert needed in response.json()["text"]


def test_the_last_use_is_noted_once_a_minute(people, time):
    ada, start = people[0], time.now
    tokens = ApiToken.objects.filter(user=ada.user)
    assert tokens.get().last_used is None
    for seconds, moves_on in ((0, False), (59, False), (1, True)):
        time.skip(seconds)
        ok(ada.get("me/"))
        assert tokens.get().last_used == (time.now if moves_on else start)


def test_another_origin_gets_no_use_of_the_login(people):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(people[0].user)
    ok(browser.get("/api/v1/me/", headers={"Origin": "http://testserver"}))
    response = browser.get("/api/v1/me/", headers=ELSEWHERE)
    assert refusal(response) == (401, "not_authenticated")
    assert response["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in response
    assert "Retry-After" in response["Access-Control-Expose-Headers"]
    assert refusal(browser.post("/api/v1/games/", {}, "application/json", headers=ELSEWHERE))[0] == 403
    assert "Access-Control-Allow-Origin" not in browser.get("/preferences/", headers=ELSEWHERE)


def test_preferences_are_changed_key_by_key(people):
    ada, ben, _, _ = people
    wanted = {"language": "de", "time_zone": "Europe/Berlin", "shows_online": True, "bot_account": True}
    for key, value in wanted.items():
        ok(ada.patch("me/", {key: value}))
    for key, value in (("language", "fr"), ("time_zone", "Mars"), ("bot_account", None), ("is_staff", True)):
        assert ada.patch("me/", {key: value}).json()["field"] == key
    assert ok(ada.get("me/")).items() >= wanted.items()
    assert ok(ada.patch("me/", {"language": ""}))["language"] == ""
    ada.open(seats=3, bots=1)
    seats = ok(ben.get("games/"))["games"][0]["seats"]
    assert [(seat["bot_account"], seat["bot"]) for seat in seats] == [
        (True, False),
        (False, False),
        (False, True),
    ]


def test_notices_are_chosen_and_a_browser_is_removed(people):
    ada, ben, _, _ = people
    Preferences.objects.create(user=ada.user, browser_language="de")
    browser = ada.user.push_subscriptions.create(endpoint="https://push.invalid/secret")
    ok(ada.patch("me/notices/", {"mail": "daily", "digest_hour": 7}))
    assert ada.patch("me/notices/", {"digest_hour": 24}).json()["field"] == "digest_hour"
    chosen = ok(ada.patch("me/notices/", {"push": False}))
    assert [chosen[key] for key in ("mail", "digest_hour", "push", "reminders")] == ["daily", 7, False, True]
    assert [each["id"] for each in chosen["browsers"]] == [browser.pk]
    assert "secret" not in str(chosen)
    assert Preferences.of(ada.user).language == "de"
    path = f"me/notices/browsers/{browser.pk}/"
    assert refusal(ben.delete(path)) == (404, "not_found")
    assert ada.delete(path).status_code == 204
    assert ok(ada.get("me/notices/"))["browsers"] == []


def test_an_invite_link_is_enough_to_find_and_join_a_private_table(people):
    ada, ben, _, _ = people
    game = ada.open(private=True)["id"]
    assert refusal(ben.post("invites/wrong/")) == (404, "not_found")
    view = ok(ben.post(f"invites/{Game.objects.get().invite_code}/"))
    assert (view["id"], view["you"]) == (game, None)
    assert ok(ben.act(game, "join"))["you"] == "B"
