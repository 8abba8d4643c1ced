"""Five wrong passwords lock an account, however and wherever they were given."""

import pytest

from tests.accounts.support import (
    ADDRESS,
    NEW_PASSWORD,
    PASSWORD,
    link,
    logs_in,
    player,
    signed_in,
    use_reset,
)

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _player():
    player("Ömer", address=ADDRESS)


def answer(client, login, password="wrong"):
    return client.post("/accounts/login/", {"login": login, "password": password}).context["form"].errors


def test_no_other_host_network_or_spelling_gives_more_tries():
    for number, login in enumerate(["Ömer", "ÖMER", "o\u0308mer", ADDRESS, ADDRESS.upper()]):
        assert not logs_in(login, "wrong", headers={"Host": f"localhost:{number + 1}"})
    for login in ("Ömer", ADDRESS):
        assert not logs_in(login, headers={"Host": "127.0.0.1:9"}, REMOTE_ADDR="127.0.0.2")


def test_right_passwords_do_not_count():
    assert all(logs_in("Ömer") for _ in range(12))


def test_the_lock_does_not_tell_whose_address_it_is(client):
    for _ in range(5):
        answer(client, "Ömer")
    assert "Too many" in str(answer(client, "ömer", PASSWORD))
    assert answer(client, ADDRESS) == answer(client, "nobody@example.org")


def test_a_signed_in_browser_has_the_same_five():
    browser = signed_in("Ömer")
    for path in ("/accounts/reauthenticate/", "/account/delete/", *["/accounts/password/change/"] * 3):
        browser.post(path, {"password": "wrong", "oldpassword": "wrong"})
    assert "Too many" in browser.post("/accounts/reauthenticate/", {"password": PASSWORD}).text
    assert not logs_in("Ömer")


def test_a_new_password_lifts_the_lock(client, command):
    for _ in range(5):
        answer(client, "Ömer")
    use_reset(link(command("reset_link", "Ömer")[-1]))
    assert logs_in("Ömer", NEW_PASSWORD)


def test_the_admin_has_no_form_of_its_own(client):
    assert client.post("/admin/login/")["Location"].startswith("/accounts/login/")
