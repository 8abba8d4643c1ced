"""The pages on which a player lets an app in."""

import html
import re

import jwt
import pytest
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from accounts import reauthentication
from accounts.models import ApiToken, User
from games.community.oauth import grants, own_apps
from tests.access.test_text_stays_text import Page
from tests.community.oauth.support import (
    CALLBACK,
    PASSWORD,
    LocalApp,
    api,
    error,
    hidden_fields,
    query_of,
    signed_in,
)
from tests.support.hostile_text import NAMES, SAID, TAG


def way_back(page):
    found = re.search(r'href="([^"]+)">Back to the app', page.text)
    return found and html.unescape(found[1])


def test_it_says_who_asks_for_what_and_where_it_leads(app, ada):
    app.log_in(ada, "read")
    page = signed_in(ada).get(app.link(scope="openid notices"))
    for words in ("Kitchen screen", "The player ben", "<b>app.example.org</b>", "no card and no chat"):
        assert words in page.text
    assert "Play in your name" not in page.text
    assert re.search(r"allowed it before.*See your games, cards and chats", page.text, re.DOTALL)
    assert (page["X-Frame-Options"], "frame-ancestors 'none'" in page["Content-Security-Policy"]) == (
        "DENY",
        True,
    )


def test_no_leads_back_and_gives_nothing(app, ada):
    back = query_of(app.answer(signed_in(ada), "deny")["Location"])
    assert (back["error"], back["state"], "code" in back) == ("access_denied", "a&b", False)
    assert error(app.poll(app.device(ada, "deny")))[1] == "access_denied"
    assert grants.consents(ada) == []


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"code_challenge": ""}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": "code id_token", "scope": "openid"}, "unsupported_response_type"),
        ({"scope": "raed"}, "invalid_scope"),
        ({"prompt": "none"}, "login_required"),
        ({"max_age": "-1"}, "invalid_request"),
        ({"max_age": "1.5"}, "invalid_request"),
        ({"client_id": "nobody"}, None),
        ({"state": ["1", "2"]}, None),
        ({"redirect_uri": ""}, None),
        ({"redirect_uri": f"{CALLBACK}?next=elsewhere"}, None),
        ({"redirect_uri": "https://app.example.org:8443/callback"}, None),
    ],
)
def test_a_bad_request_is_shown_and_never_redirected(app, changes, why):
    page = Client().get(app.link(**changes))
    back = way_back(page)
    assert (page.status_code, back and query_of(back)["error"]) == (400, why)


@pytest.mark.parametrize(
    ("registered", "used"),
    [
        ("http://127.0.0.1/back", "http://127.0.0.1:50123/back"),
        ("http://[::1]:1/back", "http://[::1]:50123/back"),
        ("http://localhost/back", "http://localhost:50123/back"),
        ("org.example.app:/back", "org.example.app:/back"),
    ],
)
def test_a_native_app_gets_its_code(app, ada, registered, used):
    native = LocalApp(ada, addresses=[registered])
    back = native.answer(signed_in(ada), redirect_uri=used)["Location"]
    assert back.startswith(f"{used}?")
    assert native.redeem(query_of(back)["code"], redirect_uri=used).status_code == 200


def test_only_an_app_that_is_let_in_hears_of_a_silent_try_by_redirect(app, ada):
    assert signed_in(ada).get(app.link(prompt="none")).status_code == 400
    app.log_in(ada)
    assert query_of(signed_in(ada).get(app.link(prompt="none"))["Location"])["error"] == "consent_required"


def test_an_app_can_post_its_request_but_not_the_answer(app, ada):
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(ada)
    posted = strict.post("/oauth/authorize/", query_of(app.link()) | {"allow": ""})
    assert "Let this app in?" in strict.get(posted["Location"]).text
    assert strict.post("/oauth/authorize/", {"asked": app.link(), "allow": ""}).status_code == 403
    assert strict.post("/device/", {"code": app.device()["user_code"], "allow": ""}).status_code == 403
    assert grants.consents(ada) == []


def test_a_login_that_has_ended_on_the_page_leads_to_it_again(app, ada):
    onward = query_of(Client().post("/oauth/authorize/", {"asked": app.link(), "allow": ""})["Location"])[
        "next"
    ]
    assert query_of(onward) == query_of(app.link())


def test_signing_in_with_a_second_factor_leads_on_to_the_consent(app, ada):
    TOTP.activate(ada, generate_totp_secret())
    code, browser = RecoveryCodes.activate(ada).get_unused_codes()[0], Client()
    halfway = browser.post(browser.get(app.link()).url, {"login": "ada", "password": PASSWORD})
    assert browser.post("/oauth/authorize/", {"asked": app.link(), "allow": ""}).url.startswith("/accounts/")
    assert "Let this app in?" in browser.post(halfway.url, {"code": code}, follow=True).text


def test_the_names_of_an_app_and_its_owner_stay_text(app, people):
    owner = people[2].user
    User.objects.filter(pk=owner.pk).update(username=NAMES[0])
    marked, browser = LocalApp(owner, SAID), signed_in(owner)
    marked.log_in(owner)
    for path in (
        marked.link(),
        f"/device/?code={marked.device()['user_code']}",
        "/apps/",
        f"/apps/own/{marked.id}/",
    ):
        page = Page(browser.get(path).text)
        assert (TAG in page.text, "x-mark" in page.tags, page.loose) == (True, False, []), path


def test_a_guest_completes_the_account_first(app):
    guest = signed_in(User.objects.create(username="gina", is_guest=True, password="!"))
    code = app.device()["user_code"]
    for page in (guest.get(app.link()), guest.get(f"/device/?code={code}")):
        assert (page.status_code, "/accounts/complete/?next=" in page.text) == (403, True)
    assert guest.post("/oauth/authorize/", {"asked": app.link(), "allow": ""}).status_code == 403
    assert guest.post("/device/", {"code": code, "allow": ""}).status_code == 403


def test_an_old_login_gives_the_password_for_the_api_but_not_for_the_name(app, ada, time):
    browser = signed_in(ada)
    time.skip(301)
    assert app.answer(browser, scope="openid profile")["Location"].startswith(CALLBACK)
    assert "reauthenticate" in app.answer(browser, scope="openid", prompt="login")["Location"]
    assert "reauthenticate" in browser.post("/device/", {"code": app.device()["user_code"], "allow": ""}).url
    asks = app.answer(browser, scope="notices")["Location"]
    assert grants.consents(ada)[0].scopes == ["openid", "profile"]
    onward = browser.post(asks, {"password": PASSWORD})
    assert api(app.redeem(query_of(way_back(onward))["code"]).json()) == (200, None)


def auth_time(app, address):
    id_token = app.redeem(query_of(address)["code"]).json()["id_token"]
    return jwt.decode(id_token, options={"verify_signature": False}).get("auth_time")


def test_only_an_app_that_sets_a_max_age_learns_when_the_password_was_given(app, ada, time):
    browser, given = signed_in(ada), timezone.now().timestamp()
    time.skip(1000)
    assert auth_time(app, app.answer(browser, scope="openid")["Location"]) is None
    back = app.answer(browser, scope="openid", max_age=2000)["Location"]
    assert auth_time(app, back) == pytest.approx(given, abs=2)


@pytest.mark.parametrize("max_age", [0, 60])
def test_a_login_older_than_max_age_gives_the_password_once(app, ada, time, max_age):
    browser = signed_in(ada)
    time.skip(61)
    asks = app.answer(browser, scope="openid", max_age=max_age)["Location"]
    assert grants.consents(ada) == []
    onward = browser.post(asks, {"password": PASSWORD})
    assert auth_time(app, way_back(onward)) == pytest.approx(timezone.now().timestamp(), abs=5)


def test_a_login_of_unknown_age_is_older_than_any_max_age(app, ada):
    session = (browser := signed_in(ada)).session
    del session[reauthentication.SESSION_KEY]
    session.save()
    assert "reauthenticate" in app.answer(browser, scope="openid", max_age=10**12)["Location"]


def test_a_no_takes_back_the_yes_that_waits_for_the_password(app, ada, time):
    browser = signed_in(ada)
    time.skip(301)
    code = app.device()["user_code"]
    asks = browser.post("/device/", {"code": code, "allow": ""}).url
    browser.post("/device/", {"code": app.device()["user_code"]})
    browser.post(asks, {"password": PASSWORD})
    assert grants.consents(ada) == []


def test_a_consent_to_the_api_is_mailed_to_the_account(app, ada, settings, mailoutbox):
    settings.HAS_MAIL_SERVER = True
    ada.emailaddress_set.create(email="ada@example.org", primary=True, verified=True)
    app.log_in(ada, "openid")
    app.log_in(ada, "read")
    app.device(ada)
    assert [bool(re.search("The app “.+” was let into", mail.body)) for mail in mailoutbox] == [True, True]


@pytest.mark.parametrize(
    "change",
    [
        lambda row: own_apps.delete(row.owner, row.pk),
        lambda row: User.objects.filter(pk=row.owner_id).update(is_active=False),
    ],
)
def test_an_app_that_goes_while_the_page_is_open_gets_nothing(app, ada, change):
    browser, device = signed_in(ada), app.device()
    form = hidden_fields(browser.get(app.link()).text) | {"allow": ""}
    change(app.row)
    assert browser.post("/oauth/authorize/", form).status_code == 400
    assert "has expired" in browser.post("/device/", {"code": device["user_code"], "allow": ""}).text
    assert error(app.post("device-code"))[1] == "invalid_client"
    assert not ApiToken.objects.exclude(app=None).exists()


def test_a_code_is_taken_however_it_is_typed_and_answered_once(app, ada, people):
    browser, device = signed_in(ada), app.device()
    typed = {"code": f" {device['user_code'].lower().replace('-', '')} "}
    assert device["user_code"] in browser.get("/device/", typed).text
    assert "You have let it in" in browser.post("/device/", typed | {"allow": ""}).text
    assert "has been answered" in signed_in(people[2].user).post("/device/", typed | {"allow": ""}).text
    assert api(app.poll(device).json()) == (200, None)
    assert error(app.poll(device))[1] == "expired_token"


def test_a_device_that_polls_too_fast_or_too_long_is_told(app):
    device = app.device()
    assert [error(app.poll(device))[1] for _ in "12"] == ["authorization_pending", "slow_down"]
    cache.clear()
    assert error(app.poll(device))[1] == "expired_token"
    assert error(app.post("device-code", scope="raed"))[1] == "invalid_scope"


def test_guessing_codes_has_a_limit(app, ada, settings):
    settings.IDP_OIDC_RATE_LIMITS = {"device_user_code": "2/m/user"}
    browser = signed_in(ada)
    for wrong in ("BCDF-GHJK", "ä \u2028"):
        assert "is mistyped" in browser.get("/device/", {"code": wrong}).text
    assert "too many tries" in browser.get("/device/", {"code": app.device()["user_code"]}).text


def test_one_app_too_many_is_refused_and_its_device_waits_on(app, ada, monkeypatch):
    monkeypatch.setattr(grants, "MOST_APPS", 1)
    LocalApp(ada).log_in(ada)
    device = app.device()
    assert app.answer(signed_in(ada)).status_code == 409
    assert signed_in(ada).post("/device/", {"code": device["user_code"], "allow": ""}).status_code == 409
    assert error(app.poll(device))[1] == "authorization_pending"
