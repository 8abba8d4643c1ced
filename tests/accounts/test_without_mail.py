"""A site with no mail server, and its accounts once it has one."""

import re
from datetime import datetime, timedelta

import pytest
from allauth.account.forms import default_token_generator
from django.contrib.auth import get_user
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from madsite.runtime import environment
from tests.accounts.support import (
    ADDRESS,
    NEW_PASSWORD,
    ask_for_reset,
    link,
    logs_in,
    player,
    sign_up,
    signed_in,
    use_reset,
)
from tests.support.reading import words

pytestmark = pytest.mark.django_db


def test_no_address_is_asked_and_one_that_is_sent_claims_nothing(client, mailoutbox):
    assert 'name="email"' not in client.get("/accounts/signup/").text
    sign_up(client, time_zone="Europe/Berlin")
    user = get_user(client)
    assert (user.time_zone, user.email, user.emailaddress_set.count()) == ("Europe/Berlin", "", 0)
    assert [logs_in("ADA"), logs_in(ADDRESS), logs_in("ada", "wrong")] == [True, False, False]
    sign_up(Client(), username="ben")
    assert logs_in("ben")
    page = client.post("/accounts/email/", {"action_add": "", "email": ADDRESS}, follow=True)
    assert "sends no mail" in page.text
    assert 'name="email"' not in page.text
    assert not re.search("Change email|by email", words(client.get("/preferences/")))
    assert (user.emailaddress_set.count(), mailoutbox) == (0, [])


def test_no_page_says_that_mail_was_sent_and_none_is_printed(client, mailoutbox, monkeypatch):
    player(address=ADDRESS)
    assert "an admin can give you a link" in ask_for_reset().text
    for path in ("password/reset/done/", "confirm-email/"):
        assert "We have sent" not in client.get(f"/accounts/{path}", follow=True).text
    assert mailoutbox == []
    monkeypatch.delenv("MADSITE_SMTP_URL", raising=False)
    assert "dummy" in environment.mail_server("MADSITE_SMTP_URL")["EMAIL_BACKEND"]


def test_a_link_from_the_command_works_once_and_for_three_days(command, monkeypatch):
    player()
    path = link(command("reset_link", "ada")[-1])
    with monkeypatch.context() as later:
        later.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(days=3, minutes=1))
        assert not use_reset(path)
    assert use_reset(path)
    assert not use_reset(path)
    assert logs_in("ada", NEW_PASSWORD)


def test_only_an_admin_who_may_change_accounts_can_make_a_link(admin_client, client):
    pk = player().pk
    path = f"/admin/accounts/user/{pk}/reset-link/"
    assert path in admin_client.get(f"/admin/accounts/user/{pk}/change/").text
    assert "/reset/key/" not in admin_client.get(path).text
    reader = User.objects.create(username="reader", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_user"))
    client.force_login(reader)
    assert client.post(path).status_code == 403
    assert use_reset(link(admin_client.post(path).text))
    history = admin_client.get(f"/admin/accounts/user/{pk}/history/").text
    assert ("Made a link" in history, "/reset/key/" in history) == (True, False)


def test_earlier_accounts_get_in_once_there_is_a_server_and_can_confirm_an_address(set_mail_server):
    sign_up(Client())
    player("ben", address="ben@example.org", confirmed=False)
    smtp = set_mail_server()
    assert logs_in("ada")
    browser = signed_in("ben")
    assert "ben@example.org isn't confirmed yet" in words(browser.get("/accounts/email/"))
    browser.post("/accounts/email/", {"action_send": ""})
    browser.post(link(smtp.to("ben@example.org")[0]))
    assert "Your confirmed address is ben@example.org" in words(browser.get("/accounts/email/"))


def test_an_earlier_claim_to_an_address_does_not_keep_its_owner_out(client, smtp):
    player("squatter", "squatter-table-1", ADDRESS, confirmed=False)
    sign_up(client)
    client.post(link(smtp.to(ADDRESS)[0]))
    assert get_user(client).username == "ada"
    ask_for_reset()
    assert "squatter" not in smtp.to(ADDRESS)[-1]
    assert logs_in("squatter", "squatter-table-1")


def test_one_who_waited_for_a_mail_gets_in_when_the_server_is_taken_away(smtp, settings):
    sign_up(Client())
    assert not logs_in("ada")
    settings.HAS_MAIL_SERVER = False
    assert logs_in("ada")
    settings.HAS_MAIL_SERVER = True
    assert logs_in("ada")
