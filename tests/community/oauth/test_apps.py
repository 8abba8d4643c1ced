"""Registering apps and revoking them: on the page, by the API and in the admin."""

import re

import pytest

from accounts.models import ApiToken
from games.community.oauth import own_apps
from games.community.oauth.hashers import AppSecretHasher
from games.community.oauth.models import App
from tests.community.oauth.support import CALLBACK, LocalApp, api, hidden_fields, signed_in
from tests.guests.support import LocalGuest
from tests.support.local import ok, refusal

USUAL = {"name": "Bridge", "redirect_uris": [CALLBACK]}


def test_an_app_is_registered_changed_and_deleted_by_its_owner_alone(people):
    ada, ben = people[:2]
    made = ok(ada.post("me/apps/", USUAL | {"confidential": True}))
    secret, path = made.pop("client_secret"), f"me/apps/{made['client_id']}/"
    assert App.objects.get(owner=ada.user).secret == AppSecretHasher().encode(secret)
    assert ok(ada.get("me/apps/")) == {"apps": [made]}
    assert ok(ada.patch(path, {"name": "Other"})) == ok(ada.get(path)) == made | {"name": "Other"}
    for answer in (ben.get(path), ben.patch(path, {}), ben.delete(path), ada.delete("me/apps/terminal/")):
        assert refusal(answer) == (404, "not_found")
    assert ada.delete(path).status_code == 204
    assert ok(ada.get("me/apps/")) == {"apps": []}


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("http://example.org/back", "Use https"),
        ("http://127.0.0.1.example.org/back", "Use https"),
        ("example.org/back", "no whole address"),
        ("https:///back", "no whole address"),
        ("https://example.org:port/", "no whole address"),
        ("https://exämple.org/", "no whole address"),
        ("https://example.org/a\nhttps://example.org/b", "no whole address"),
        ("https://example.org/#back", "can't hold #"),
        ("https://*.example.org/", "in full"),
        ("https://example.org@example.com/", "name or password"),
        ("javascript:void(0)", "needs a dot"),
        (f"https://example.org/{'a' * 300}", "longer than 300"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(people, address, cause):
    problem = people[0].post("me/apps/", USUAL | {"redirect_uris": [CALLBACK, address]}).json()
    assert problem["field"] == "redirect_uris"
    assert problem["text"].startswith(address[:20])
    assert cause in problem["text"]


def test_the_other_refusals(people, monkeypatch):
    ada = people[0]
    ok(ada.post("me/apps/", USUAL | {"name": "First"}))
    for changes, field in [
        ({"name": "First"}, "name"),
        ({"name": "Two\nlines"}, "name"),
        ({"redirect_uris": []}, "redirect_uris"),
        ({"redirect_uris": [f"{CALLBACK}{number}" for number in range(11)]}, "redirect_uris"),
        ({"confidential": True, "device_code": True}, "device_code"),
    ]:
        assert ada.post("me/apps/", USUAL | changes).json()["field"] == field
    assert refusal(LocalGuest("Gina").post("me/apps/", USUAL)) == (403, "account_needed")
    monkeypatch.setattr(own_apps, "MOST_APPS", 1)
    assert refusal(ada.post("me/apps/", USUAL)) == (409, "too_many_apps")


def test_an_old_login_changes_no_app(ada, time):
    browser, own = signed_in(ada), LocalApp(ada, confidential=True)
    page = f"/apps/own/{own.id}/"
    form = hidden_fields(browser.get(page).text) | {
        "name": "New",
        "kind": "public",
        "redirect_uris": CALLBACK,
    }
    time.skip(301)
    for path in ("/apps/new/", page, f"{page}secret/", f"{page}delete/"):
        assert browser.post(path, form).url.startswith("/accounts/reauthenticate/")
    route = f"/api/v1/me/apps/{own.id}/"
    posted = browser.post("/api/v1/me/apps/", USUAL, "application/json")
    for answer in (posted, browser.patch(route, {}, "application/json"), browser.delete(route)):
        assert refusal(answer) == (403, "password_needed")


def test_the_page_shows_a_secret_once_and_a_reload_makes_no_other(ada):
    def secret(page):
        return re.findall(r'id="client-secret"[^>]*>(.+?)<', page.text)

    browser, form = signed_in(ada), {"name": "Bridge", "kind": "confidential", "redirect_uris": CALLBACK}
    first = browser.post("/apps/new/", form)
    assert "of that name already" in browser.post("/apps/new/", form).text
    page = f"/apps/own/{App.objects.get(owner=ada).pk}/"
    second, again = (browser.post(f"{page}secret/", hidden_fields(first.text), follow=True) for _ in "12")
    assert secret(again) == secret(browser.get(page)) == []
    assert [App.objects.get(owner=ada).check_secret(*secret(each)) for each in (first, second)] == [
        False,
        True,
    ]


def test_logins_are_listed_by_app_apart_from_tokens_and_revoked_together(app, people):
    cem = people[2]
    logins = [app.log_in(cem.user, "read"), app.log_in(cem.user, "openid notices")]
    (listed,) = ok(cem.get("me/consents/"))["consents"]
    assert (listed["name"], listed["owner"], listed["logins"]) == ("Kitchen screen", "ben", 2)
    assert listed["scopes"] == ["read", "notices", "openid"]
    assert "2 logins" in signed_in(cem.user).get("/apps/").text
    assert "Kitchen screen" not in signed_in(cem.user).get("/preferences/").text
    assert cem.delete(f"me/consents/{app.id}/").status_code == 204
    assert [api(tokens)[0] for tokens in logins] == [401, 401]
    assert refusal(cem.delete(f"me/consents/{app.id}/")) == (404, "not_found")


def test_an_admin_deletes_an_app_but_makes_neither_app_nor_token(app, ada, admin_client):
    app.log_in(ada)
    assert "Kitchen screen" in admin_client.get("/admin/oauth/app/?q=example.org").text
    assert app.row.secret not in admin_client.get(f"/admin/oauth/app/{app.id}/change/").text
    login = ApiToken.objects.get(app=app.id)
    assert admin_client.get(f"/admin/accounts/apitoken/{login.pk}/change/").status_code == 200
    assert admin_client.get("/admin/accounts/apitoken/?grant_id__startswith=a").status_code == 400
    assert admin_client.get("/admin/allauth_idp_oidc/token/add/").status_code == 404
    for path in ("add/", "terminal/delete/"):
        assert admin_client.get(f"/admin/oauth/app/{path}").status_code == 403
    assert admin_client.post(f"/admin/oauth/app/{app.id}/delete/", {"post": "yes"}).status_code == 302
    assert not ApiToken.objects.filter(pk=login.pk).exists()
