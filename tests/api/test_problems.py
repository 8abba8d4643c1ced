import re
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.test import Client

from games.problems import PROBLEMS
from games.services import limits
from games.services.views import lists
from tests.support.local import LocalPlayer, ok, play, refusal, start_game
from tests.support.site import ROOT


def test_no_token_a_wrong_one_and_that_of_a_closed_account(people, client):
    response = client.get("/api/v1/me/")
    assert refusal(response) == (401, "not_authenticated")
    assert response["WWW-Authenticate"] == "Bearer"
    for header in ("Bearer", "Bearer mad_wrong", "Bearer ü ü"):
        response = client.get("/api/v1/me/", headers={"Authorization": header})
        assert refusal(response) == (401, "bad_token")
        assert response["WWW-Authenticate"] == 'Bearer error="invalid_token"'
    people[0].user.is_active = False
    people[0].user.save()
    assert refusal(people[0].get("me/")) == (401, "bad_token")


def test_too_small_a_scope_is_told_as_oauth_libraries_expect(people):
    for scope in ("read", "notices"):
        response = people[0].with_scope(scope).get("me/export/")
        assert response["WWW-Authenticate"] == 'Bearer error="insufficient_scope"'


def test_a_login_needs_the_csrf_token_to_change_anything(people):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(people[0].user)
    browser.cookies["csrftoken"] = token = "x" * 32
    assert ok(browser.get("/api/v1/me/"))["name"] == "ada"
    request = ("/api/v1/games/", {"variant": "shithead"}, "application/json")
    assert refusal(browser.post(*request)) == (403, "csrf_failed")
    assert ok(browser.post(*request, headers={"X-CSRFToken": token}))["variant"]["name"] == "shithead"


@pytest.mark.parametrize("path", ["nothing/", "games/x/", "games/1", f"games/{10**30}/", "variants/%00/"])
def test_unknown_addresses(people, path):
    assert refusal(people[0].get(path, Accept="text/html")) == (404, "not_found")


def test_a_mistyped_address_is_told_apart_from_a_missing_game(people):
    assert "needs a slash" in people[0].post("games").json()["text"]
    assert "/api/docs/" in people[0].get("gmaes/").json()["text"]
    assert "/api/docs/" not in people[0].get("games/1/").json()["text"]


def test_a_wrong_method(people):
    response = people[0].delete("games/")
    assert refusal(response) == (405, "method_not_allowed")
    assert "POST" in response["Allow"]


@pytest.mark.parametrize(
    "body",
    [b"{", b"{'seats': 2}", b'{"pace": "\xff"}', b'{"pace": "\\ud800"}', b'{"seats": NaN}', b"[" * 16000],
    ids=range(6),
)
def test_bad_json(people, body):
    assert refusal(people[0].post("games/", body)) == (400, "bad_json")


def test_a_form_and_a_body_that_is_too_large(people):
    ada = people[0]
    assert refusal(ada.client.post("/api/v1/games/", {"seats": 2})) == (415, "not_json")
    assert refusal(ada.post("games/", {"variant": "x" * 16384})) == (413, "too_large")


def test_moves_have_a_rate_limit_of_their_own(people, settings, monkeypatch):
    ada, ben, _, _ = people
    game = start_game([ada, ben])
    view = ada.view(game)
    settings.REQUESTS_PER_SECOND = 3
    # The requests so far can have been counted under the key of the second that follows.
    cache.clear()
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 5.0))
    assert [ada.get("me/").status_code for _ in range(3)] == [200] * 3
    limited = ada.get("me/")
    assert refusal(limited) == (429, "rate_limited")
    assert limited["Retry-After"] == "1"
    ok(ada.move(game, play(*view["hand"][:3], verb="choose", at=view["at"])))
    ok(ben.get("me/"))
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 6.0))
    ok(ada.get("me/"))


def test_a_crash_is_a_problem_too_and_is_logged(people, monkeypatch, caplog):
    monkeypatch.setattr(lists, "my_games", lambda user, wanted: 1 / 0)
    assert refusal(people[0].get("me/games/")) == (500, "server_error")
    assert "ZeroDivisionError" in caplog.text


def test_problems_are_in_the_callers_language(people):
    german = "Hier ist nichts, oder du darfst es nicht sehen."
    assert LocalPlayer("eva", language="de").get("games/9/").json()["text"] == german
    assert people[0].get("games/9/", **{"Accept-Language": "de-AT"}).json()["text"] == german
    assert (
        LocalPlayer("fay", language="en").get("games/9/", **{"Accept-Language": "de"}).json()["text"]
        != german
    )


def test_every_code_is_documented_with_its_status():
    rows = dict(
        re.findall(r"^\| (\d{3}.*?) \| (.*) \|$", (ROOT / "docs/clients/api.md").read_text(), re.MULTILINE)
    )
    for code, (status, _) in PROBLEMS.items():
        assert any(str(status) in statuses and f"`{code}`" in codes for statuses, codes in rows.items()), code
