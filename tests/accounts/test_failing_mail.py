"""The account pages while the mail server fails."""

import os
from types import SimpleNamespace

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.support import (
    ADDRESS,
    NEW_PASSWORD,
    PASSWORD,
    ask_for_reset,
    give_password,
    is_in,
    link,
    logs_in,
    player,
    sign_up,
    signed_in,
)
from tests.support.reading import words

pytestmark = pytest.mark.django_db

OTHER = "other@example.org"


@pytest.fixture(params=["down", "wrong login", "untrusted certificate", "try later", "no such address"])
def failure(request, set_mail_server, monkeypatch):
    smtp = set_mail_server(password="Bär")
    with monkeypatch.context() as broken:
        if request.param == "down":
            smtp.stop()
        elif request.param == "wrong login":
            broken.setattr(smtp, "password", "changed")
        elif request.param == "untrusted certificate":
            broken.setenv("SSL_CERT_FILE", os.devnull)
        else:
            answer = "450 4.2.0 Later" if request.param == "try later" else "550 5.1.1 Unknown"
            broken.setattr(smtp, "answers", {ADDRESS: answer, OTHER: answer})

        def mend():
            broken.undo()
            if request.param == "down":
                smtp.start()
            return smtp

        said = "refused this address" if request.param == "no such address" else "mail server isn't working"
        yield SimpleNamespace(said=said, mend=mend)


def assert_admits(failure, page):
    assert failure.said in words(page)
    assert "We have sent" not in page.text
    assert "Check your mail" not in page.text


def test_a_sign_up_says_so_whether_or_not_the_address_is_taken_and_goes_on_later(client, failure, caplog):
    page = sign_up(client)
    assert_admits(failure, page)
    assert words(page) == words(sign_up(Client(), username="ben"))
    for _ in range(3):
        assert_admits(failure, client.post("/accounts/confirm-email/", {"email": ADDRESS}, follow=True))
    assert "accounts.mail" in caplog.text
    assert "confirm-email" not in caplog.text
    smtp = failure.mend()
    assert "We have sent" in client.post("/accounts/confirm-email/", {"email": ADDRESS}, follow=True).text
    client.post(link(smtp.to(ADDRESS)[0]))
    assert is_in(client)


def test_the_other_pages_say_so_and_a_confirmed_player_gets_in(failure, committed):
    player(address=ADDRESS)
    assert_admits(failure, ask_for_reset())
    assert words(ask_for_reset()) == words(ask_for_reset(OTHER))
    browser = signed_in()
    page = give_password(browser, browser.post("/accounts/email/", {"action_add": "", "email": OTHER}))
    assert_admits(failure, page)
    assert "couldn't send the mail that tells" in words(page)
    assert User.objects.get().email == ADDRESS
    form = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    with committed():
        browser.post("/accounts/password/change/", form)
    assert logs_in("ada", NEW_PASSWORD)


def test_an_admin_can_let_in_one_whose_mail_does_not_come(smtp, admin_client):
    smtp.stop()
    sign_up(Client())
    assert not logs_in("ada")
    chosen = [user.pk for user in (User.named("ada"), player("ben"))]
    form = {"action": "confirm_addresses", "_selected_action": chosen}
    page = admin_client.post("/admin/accounts/user/", form, follow=True).text
    assert ("address of ada is confirmed" in page, "ben has no address" in page) == (True, True)
    assert logs_in("ada")
