"""What a browser that was left open can't do, and what ends with the password."""

import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP
from django.contrib.auth.management.commands import changepassword
from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import ApiToken, User
from tests.accounts.support import (
    ADDRESS,
    NEW_PASSWORD,
    PASSWORD,
    ask_for_reset,
    give_password,
    is_in,
    left_open,
    link,
    logs_in,
    player,
    signed_in,
    use_reset,
)
from tests.community.privacy.full_account import TOTP_KEY
from tests.community.privacy.test_two_factor import code
from tests.support.database import everything
from tests.support.local import refusal
from tests.support.reading import words

pytestmark = pytest.mark.django_db

THIEF = "thief@example.org"
BOTH = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture
def ada():
    return player(address=ADDRESS)


def guard(user):
    TOTP.activate(user, TOTP_KEY)
    RecoveryCodes.activate(user)


def test_a_browser_that_was_left_open_is_asked_for_the_password_at_each_step(ada, smtp):
    User.objects.update(is_staff=True, is_superuser=True)
    ada.emailaddress_set.create(email="pending@example.org")
    browser, own = left_open(signed_in()), f"/admin/accounts/user/{ada.pk}"
    guard(ada)
    before = everything(but=["django_session"])
    steps = {
        "/accounts/email/": {"action_add": "", "email": THIEF},
        "/accounts/2fa/totp/deactivate/": {},
        "/accounts/2fa/recovery-codes/generate/": {},
        "/accounts/2fa/recovery-codes/": None,
        "/accounts/2fa/recovery-codes/download/": None,
        "/preferences/tokens/": {"name": "mine", "scope": "play"},
        "/account/export/": None,
        f"{own}/change/": {"username": "ada", "email": THIEF, "time_zone": "UTC"},
        f"{own}/password/": BOTH,
        f"{own}/reset-link/": {},
        f"{own}/delete/": {"post": "yes"},
        "/admin/accounts/user/add/": {"username": "thief", **BOTH},
        "/admin/accounts/user/": None,
        f"/admin/auth/group/{Group.objects.first().pk}/change/": {"name": "thieves"},
    }
    for path, form in steps.items():
        response = browser.get(path) if form is None else browser.post(path, form)
        assert response.url.startswith("/accounts/reauthenticate/"), path
        assert NEW_PASSWORD not in str(dict(browser.session))
    assert refusal(browser.get("/api/v1/me/export/")) == (403, "password_needed")
    assert browser.post("/admin/password_change/").url == "/accounts/password/change/"
    assert browser.post("/accounts/reauthenticate/code/", {"recipient": ADDRESS}).status_code == 403
    browser.post("/accounts/email/", {"action_primary": "", "email": "pending@example.org"})
    assert (everything(but=["django_session"]), smtp.mails) == (before, [])


def test_the_step_goes_on_after_the_password_or_a_code(ada, smtp):
    browser = left_open(signed_in())
    question = browser.post("/preferences/tokens/", {"name": "bot", "scope": "read"})
    assert "Incorrect password" in give_password(browser, question, "wrong").text
    assert 'id="new-token"' in give_password(browser, question).text
    assert ada.api_tokens.get().scope == "read"
    assert "A new API token" in smtp.to(ADDRESS)[0]
    guard(ada)
    left_open(browser).post("/accounts/2fa/reauthenticate/", {"code": code(TOTP_KEY)})
    assert browser.get("/api/v1/me/export/").status_code == 200


def test_the_old_address_hears_of_each_change(ada, smtp, committed):
    browser = signed_in()
    browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
    key = browser.get("/accounts/2fa/totp/activate/").context["form"].secret
    for path, form, news in (
        ("2fa/totp/activate/", {"code": code(key)}, "turned on"),
        ("2fa/recovery-codes/generate/", {}, "New recovery codes"),
        ("2fa/totp/deactivate/", {}, "turned off"),
        ("password/change/", {"oldpassword": PASSWORD, **BOTH}, "password was changed"),
        ("email/", {"action_add": "", "email": THIEF}, f"asked to change the address to {THIEF}"),
    ):
        with committed():
            browser.post(f"/accounts/{path}", form)
        assert news in smtp.to(ADDRESS)[-1]
    browser.post(link(smtp.to(THIEF)[0]))
    assert f"was changed to {THIEF}" in smtp.to(ADDRESS)[-1]
    assert len(smtp.to(ADDRESS)) == 6
    with committed():
        browser.post("/account/delete/", {"password": NEW_PASSWORD})
    assert "was deleted" in smtp.to(THIEF)[-1]


@pytest.fixture
def ways(ada, smtp, admin_client, command, monkeypatch):
    """Each way to shut an intruder out. It gives what the page or the command says."""
    monkeypatch.setattr(changepassword.Command, "_get_pass", lambda *prompt: NEW_PASSWORD)

    def reset():
        ask_for_reset()
        return words(use_reset(link(smtp.to(ADDRESS)[0])))

    def change():
        form = {"oldpassword": PASSWORD, **BOTH}
        browser = signed_in()
        page = browser.post("/accounts/password/change/", form, follow=True)
        assert is_in(browser)
        return words(page)

    def admin(**form):
        return words(admin_client.post(f"/admin/accounts/user/{ada.pk}/password/", form, follow=True))

    def reset_two_factor():
        guard(ada)
        said = command("reset_two_factor", "ADA")[-1]
        assert not Authenticator.objects.exists()
        return said

    return {
        "reset": reset,
        "change": change,
        "admin": lambda: admin(usable_password="true", **BOTH),
        "admin disables it": lambda: admin(usable_password="false", **{"unset-password": "1"}),
        "changepassword": lambda: command("changepassword", "ADA")[-1],
        "reset_two_factor": reset_two_factor,
    }


@pytest.mark.parametrize(
    "way", ["reset", "change", "admin", "admin disables it", "changepassword", "reset_two_factor"]
)
def test_an_intruder_keeps_nothing(ada, ways, way, smtp, committed):
    browser, program = signed_in(), Client(headers={"Authorization": f"Bearer {ApiToken.issue(ada)}"})
    ada.push_subscriptions.create(endpoint="the intruder's")
    give_password(browser, browser.post("/accounts/email/", {"action_add": "", "email": THIEF}))
    smtp.mails[:] = [mail for mail in smtp.mails if mail["To"] == THIEF]
    bystanders_token = ApiToken.issue(player("ben"))
    with committed():
        assert "tokens are revoked, and push is off" in ways[way]()
    assert refusal(program.get("/api/v1/me/export/")) == (401, "bad_token")
    assert not is_in(browser)
    assert not ada.push_subscriptions.exists()
    assert Client().post(link(smtp.to(THIEF)[0])).status_code == 404
    assert "This is about your account" in smtp.to(ADDRESS)[-1]
    assert ApiToken.find(bystanders_token)


def test_a_stronger_hash_of_the_same_password_revokes_nothing(ada, settings):
    token = ApiToken.issue(ada)
    settings.PASSWORD_HASHERS = [
        "django.contrib.auth.hashers.ScryptPasswordHasher",
        *settings.PASSWORD_HASHERS,
    ]
    assert logs_in("ada")
    User.objects.get(password__startswith="scrypt").save()
    assert ApiToken.find(token)


def test_a_new_password_ends_the_sockets(site):
    ada = site.player()
    by_token = ada.socket("me/")
    by_login = ada.socket("me/", additional_headers={"Cookie": f"sessionid={ada.session}"})
    for socket in (by_token, by_login):
        socket.until("waiting")
    ada.submit("/accounts/password/change/", oldpassword=ada.password, **BOTH)
    site.http.cookies.clear()
    assert [socket.until("end")["reason"] for socket in (by_token, by_login)] == ["revoked", "logged_out"]
