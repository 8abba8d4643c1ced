import io
import re
import time

import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from madsite.runtime import data
from tests.pages.test_german import assert_translated
from tests.support.reading import words

PASSWORD = "kitchen-table-42"
ASK = "/accounts/2fa/authenticate/"


def code(key):
    return format_hotp_value(hotp_value(key, int(time.time()) // 30))


def sign_in(typed=None, path="/accounts/login/"):
    client = Client()
    client.post(path, {"login": "ada", "username": "ada", "password": PASSWORD})
    if typed:
        client.post(ASK, {"code": typed})
    return client


def is_in(client):
    return get_user(client).is_authenticated


class Owner:
    """An admin with an address that isn't confirmed, who has just turned two-factor login on."""

    def __init__(self):
        self.user = User.objects.create_superuser("ada", "ada@example.org", PASSWORD)
        self.user.emailaddress_set.create(email=self.user.email, primary=True)
        self.browser = sign_in()
        self.browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
        form = self.browser.get("/accounts/2fa/totp/activate/").text
        assert 'src="data:image/svg+xml;base64,' in form
        self.key = re.search(r'class="key">(\w+)<', form)[1]
        assert "Incorrect code" in self.browser.post("/accounts/2fa/totp/activate/", {"code": "1"}).text
        page = self.browser.post("/accounts/2fa/totp/activate/", {"code": code(self.key)}, follow=True)
        self.recovery_codes = re.findall(r"<li>(\d{8})</li>", page.text)


@pytest.fixture
def owner(db):
    return Owner()


def test_the_password_alone_is_not_enough_and_a_code_works_once(owner):
    assert not is_in(sign_in())
    assert not is_in(sign_in("ü١"))
    typed = code(owner.key)
    assert is_in(sign_in(f"{typed[:3]} {typed[3:]}"))
    assert not is_in(sign_in(typed))


def test_a_recovery_code_works_once_and_until_new_ones_are_made(owner):
    first, second, *rest = owner.recovery_codes
    assert is_in(sign_in(first))
    assert not is_in(sign_in(first))
    assert owner.browser.get("/accounts/2fa/recovery-codes/download/").text.split() == [second, *rest]
    assert "You have 9 codes left" in words(owner.browser.get("/accounts/2fa/"))
    owner.browser.post("/accounts/2fa/recovery-codes/generate/")
    assert not is_in(sign_in(second))


def test_codes_cannot_be_guessed_at_length(owner):
    client = sign_in()
    for _ in range(5):
        client.post(ASK, {"code": "1"})
    assert "Too many" in client.post(ASK, {"code": code(owner.key)}).text
    assert not is_in(client)


def test_the_admin_has_no_door_of_its_own_and_shows_no_keys(owner):
    assert not is_in(sign_in(path="/admin/login/"))
    assert sign_in().get("/admin/").status_code == 302
    admin = sign_in(code(owner.key))
    assert admin.get("/admin/").status_code == 200
    assert admin.get("/admin/mfa/authenticator/").status_code == 404


def test_a_new_password_by_mail_does_not_get_round_it(owner, client, mailoutbox, settings):
    settings.HAS_MAIL_SERVER = True
    client.post("/accounts/password/reset/", {"email": owner.user.email})
    form = client.get(re.search(r"/accounts/\S+", mailoutbox[-1].body)[0]).url
    client.post(form, {"password1": "another-table-43", "password2": "another-table-43"})
    assert User.objects.get().check_password("another-table-43")
    assert not is_in(client)


def test_turning_it_off_takes_the_password_again(owner):
    stale = Client()
    stale.force_login(owner.user)
    assert stale.post("/accounts/2fa/totp/deactivate/").url.startswith("/accounts/reauthenticate/")
    assert not is_in(sign_in())
    owner.browser.post("/accounts/2fa/totp/deactivate/")
    assert is_in(sign_in())


def test_an_operator_can_reset_it(owner, monkeypatch):
    monkeypatch.setattr(data, "migrate", lambda: None)
    with pytest.raises(CommandError, match="No player is called"):
        call_command("reset_two_factor", "nobody")
    call_command("reset_two_factor", "ada")
    assert not is_in(owner.browser)
    assert is_in(sign_in())
    with pytest.raises(CommandError, match="has no two-factor login"):
        call_command("reset_two_factor", "ada")


@pytest.mark.parametrize("gone", [Authenticator, User])
def test_a_browser_that_waits_for_a_code_can_start_again_once_none_is_needed(owner, gone):
    waiting = sign_in()
    assert waiting.get("/accounts/login/").url == ASK
    gone.objects.all().delete()
    assert waiting.get(ASK).url == "/accounts/login/"
    assert waiting.get("/accounts/login/").status_code == 200
    waiting.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert is_in(waiting) == (gone is Authenticator)


def stored_keys():
    return str(list(Authenticator.objects.values("data")))


def reseal(monkeypatch, former_key):
    monkeypatch.setattr(data, "migrate", lambda: None)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{former_key}\n"))
    call_command("reseal_two_factor")


def test_keys_are_stored_encrypted_and_outlast_a_new_secret_key(owner, settings, monkeypatch):
    assert owner.key not in stored_keys()
    former, settings.SECRET_KEY = settings.SECRET_KEY, "another"
    client = sign_in()
    assert "secret key has changed" in client.post(ASK, {"code": code(owner.key)}).text
    assert not is_in(client)
    with pytest.raises(CommandError, match="keys of: ada"):
        reseal(monkeypatch, "wrong")
    reseal(monkeypatch, former)
    assert is_in(sign_in(code(owner.key)))
    assert is_in(sign_in(owner.recovery_codes[0]))


def test_a_key_that_was_stored_as_it_is_works_and_can_be_encrypted(owner, monkeypatch):
    Authenticator.objects.filter(type="totp").update(data={"secret": owner.key})
    assert is_in(sign_in(code(owner.key)))
    reseal(monkeypatch, "")
    assert owner.key not in stored_keys()


def test_the_pages_say_du(owner):
    for path in ("", "recovery-codes/", "recovery-codes/generate/", "reauthenticate/", "totp/deactivate/"):
        assert_translated(owner.browser, f"/accounts/2fa/{path}")
    assert_translated(owner.browser, "/accounts/reauthenticate/")
    assert_translated(owner.browser, "/account/delete/")
    assert_translated(sign_in(), ASK)
