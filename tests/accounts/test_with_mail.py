"""Signing up and a forgotten password, through a real mail server."""

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import translation

from accounts.models import User
from games.community.moderation import signup, suspensions
from games.community.moderation.models import SignUpCode
from madsite.runtime import environment
from tests.accounts.support import (
    ADDRESS,
    NEW_PASSWORD,
    PASSWORD,
    ask_for_reset,
    is_in,
    link,
    logs_in,
    player,
    sign_up,
    signed_in,
    use_reset,
)
from tests.pages.test_german import assert_translated
from tests.support.reading import words

pytestmark = pytest.mark.django_db

WAITING, TYPO = "/accounts/confirm-email/", "ada@exmaple.org"


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize(
    "login", [{}, {"password": "Bär€"}, {"password": "Bär€", "without": ["PLAIN"]}], ids=str
)
def test_a_sign_up_is_confirmed_by_mail(client, set_mail_server, scheme, login):
    smtp = set_mail_server(scheme=scheme, **login)
    assert f"Check your mail We have sent a mail to {ADDRESS}" in words(sign_up(client))
    assert not logs_in("ada")
    client.post(link(smtp.to(ADDRESS)[0]))
    assert is_in(client)
    assert logs_in("ADA@example.org")


@pytest.mark.parametrize(
    ("read", "value", "hint"),
    [
        (environment.mail_server, "smtp://cards:B%E4r@mail.example.org", "must be UTF-8"),
        (lambda name: environment.sender(name, ""), "Cards <cards@", "must be an address"),
        (lambda name: environment.sender(name, ""), "Our cards", "must be an address"),
    ],
)
def test_a_setting_with_which_no_mail_could_be_sent_is_refused(monkeypatch, read, value, hint):
    monkeypatch.setenv("SETTING", value)
    with pytest.raises(ImproperlyConfigured, match=hint):
        read("SETTING")


def test_an_address_that_has_an_account_looks_like_any_other_but_in_its_mail(smtp):
    first = Client()
    pages = [words(sign_up(first))]
    pages.append(words(sign_up(Client(), username="ben")))
    first.post(link(smtp.to(ADDRESS)[0]))
    pages.append(words(sign_up(Client(), username="cem", email=ADDRESS.upper())))
    assert len(set(pages)) == 1
    assert ["already has an account" in mail for mail in smtp.to(ADDRESS)] == [False, True, True]
    assert User.objects.count() == 1


@pytest.mark.parametrize("typo_is_taken", [False, True])
def test_a_mistyped_address_is_corrected_with_the_same_name_and_code(client, smtp, admin_user, typo_is_taken):
    if typo_is_taken:
        player("stranger", address=TYPO)
    signup.switch(admin_user, invite_only=True)
    code = SignUpCode.objects.create()
    sign_up(client, email=TYPO, invitation=code.code, time_zone="Europe/Berlin", next="/club/")
    assert PASSWORD not in str(dict(client.session))
    assert "valid email" in client.post(WAITING, {"email": "ada"}).text
    client.post(WAITING, {"email": TYPO})
    assert f"sent a mail to {ADDRESS}" in words(client.post(WAITING, {"email": ADDRESS}, follow=True))
    Client().post(link(smtp.to(TYPO)[0]))
    assert not User.named("ada").emailaddress_set.filter(verified=True).exists()
    assert client.post(link(smtp.to(ADDRESS)[0])).url == "/club/"
    assert (get_user(client).email, get_user(client).time_zone) == (ADDRESS, "Europe/Berlin")
    assert logs_in("ada")
    assert SignUpCode.objects.get().uses_left == 0


def test_signing_in_leads_back_to_the_correction_but_only_until_it_is_confirmed(smtp):
    first = Client()
    sign_up(first, email=TYPO)
    later = signed_in()
    later.post(WAITING, {"email": ADDRESS})
    Client().post(link(smtp.to(ADDRESS)[0]))
    for browser in (first, Client()):
        assert browser.post(WAITING, {"email": "thief@example.org"}).url == "/accounts/login/"
    assert User.objects.get().email == ADDRESS


def test_going_back_and_sending_the_form_again_corrects_the_address(client, smtp, admin_user):
    signup.switch(admin_user, invite_only=True)
    code = SignUpCode.objects.create().code
    sign_up(client, email=TYPO, invitation=code)
    for browser, password in ((Client(), PASSWORD), (client, NEW_PASSWORD)):
        assert "That name is taken" in sign_up(browser, password1=password, invitation=code).text
    assert f"sent a mail to {ADDRESS}" in words(sign_up(client, invitation=code))
    assert Client().post(link(smtp.to(TYPO)[0])).status_code == 404
    client.post(link(smtp.to(ADDRESS)[0]))
    assert (get_user(client).username, get_user(client).email) == ("ada", ADDRESS)


def test_a_page_left_open_doesnt_undo_a_correction(smtp, admin_client):
    sign_up(browser := Client(), email=TYPO)
    change_in_admin(admin_client, ADDRESS)
    assert TYPO not in browser.get(WAITING, follow=True).text
    assert "No mail was sent" in browser.post(WAITING, {"email": TYPO}, follow=True).text
    assert (User.named("ada").email, len(smtp.mails)) == (ADDRESS, 1)


def test_sending_again_much_later_says_that_it_didnt(client, smtp, settings):
    sign_up(client)
    settings.ACCOUNT_LOGIN_TIMEOUT = 0
    assert "Sign in to go on" in client.post(WAITING, {"email": ADDRESS}, follow=True).text
    assert len(smtp.mails) == 1


def test_a_correction_after_the_name_has_gone_says_so(client, smtp):
    player("stranger", address=TYPO)
    sign_up(client, email=TYPO)
    player("ada")
    assert "That name is taken" in client.post(WAITING, {"email": ADDRESS}, follow=True).text


def test_an_address_gets_three_links_in_a_row_and_the_page_says_so(client, smtp):
    sign_up(client)
    pages = [client.post(WAITING, {"email": ADDRESS}, follow=True).text for _ in range(3)]
    assert ["We have sent" in page for page in pages] == [True, True, False]
    assert "just had several" in pages[-1]
    assert len(smtp.mails) == 3


def test_an_address_that_no_mail_can_carry_is_refused(client, smtp):
    assert "email" in sign_up(client, email=f"ada@{'ü' * 62}.org").context["form"].errors


def test_a_password_is_reset_by_a_link_to_the_sites_address(smtp):
    player(address=ADDRESS)
    known = words(ask_for_reset(headers={"Host": "localhost:1"}))
    assert known == words(ask_for_reset("nobody@example.org")).replace("nobody@", "ada@")
    assert "no account has this address" in smtp.to("nobody@example.org")[0]
    assert use_reset(link(smtp.to(ADDRESS)[0]))
    assert (logs_in("ada", NEW_PASSWORD), logs_in("ada")) == (True, False)


def test_a_new_address_gives_no_login_and_no_password_before_it_is_confirmed(smtp):
    player(address=ADDRESS).emailaddress_set.create(email=TYPO)
    ask_for_reset(TYPO)
    assert "/reset/key/" not in smtp.to(TYPO)[0]
    assert not logs_in(TYPO)


def test_a_suspended_player_who_asks_for_a_password_is_told_why(smtp, admin_user):
    suspensions.suspend(admin_user, player(address=ADDRESS), "Rude & <loud>")
    assert "suspended" not in ask_for_reset().text
    (mail,) = smtp.to(ADDRESS)
    assert ("It is suspended" in mail, "Rude & <loud>" in mail, "/reset/key/" in mail) == (True, True, False)


def change_in_admin(admin_client, address):
    form = {"username": "ada", "email": address, "time_zone": "UTC", "is_active": "on"}
    return admin_client.post(f"/admin/accounts/user/{User.named('ada').pk}/change/", form)


def test_an_address_that_the_admin_corrects_is_replaced(smtp, admin_client):
    sign_up(Client(), email=TYPO)
    ask_for_reset(TYPO)
    confirmation, reset = map(link, smtp.to(TYPO))
    change_in_admin(admin_client, "Ada@Example.org")
    assert Client().post(confirmation).status_code == 404
    assert not use_reset(reset)
    ask_for_reset(TYPO)
    assert "no account has" in smtp.to(TYPO)[-1]
    browser = signed_in()
    browser.post(link(smtp.to(ADDRESS)[0]))
    assert is_in(browser)
    ask_for_reset()
    assert use_reset(link(smtp.to(ADDRESS)[-1]))


def test_the_admins_change_tells_the_confirmed_address_and_takes_nobody_elses(smtp, admin_client, committed):
    user, _other = player(address=ADDRESS), player("ben", address="ben@example.org")
    assert "Another account has" in change_in_admin(admin_client, "BEN@example.org").text
    with committed():
        change_in_admin(admin_client, ADDRESS.upper())
    assert (user.emailaddress_set.get().verified, smtp.mails) == (True, [])
    with committed():
        change_in_admin(admin_client, "new@example.org")
    assert "changed to new@example.org" in smtp.to(ADDRESS)[0]
    assert logs_in("ada")


def test_a_change_that_somebody_else_makes_is_told_in_the_players_language(smtp, command):
    player(address=ADDRESS)
    signed_in(headers={"Accept-Language": "de"})
    translation.activate("en")
    command("reset_link", "ada")
    assert "Es geht um dein Konto" in smtp.to(ADDRESS)[0]


def test_the_pages_speak_german(client, smtp):
    sign_up(client)
    client.post("/accounts/password/reset/", {"email": ADDRESS})
    for path in ("signup/", "confirm-email/", "password/reset/", "password/reset/done/"):
        assert_translated(client, f"/accounts/{path}")
    player("ben", address="ben@example.org").emailaddress_set.create(email=TYPO)
    assert_translated(signed_in("ben"), "/accounts/email/")


def test_german_mails_say_du_and_keep_a_name_as_it_is(smtp):
    german = {"headers": {"Accept-Language": "de"}}
    sign_up(Client(**german), username="Jürgen")
    for address in (ADDRESS, "nobody@example.org"):
        ask_for_reset(address, **german)
    texts = [mail.get_content() for mail in smtp.mails]
    assert ["Jürgen" in text for text in texts] == [True, True, False]
    assert all("Warst du das nicht" in text and " Sie " not in text for text in texts)


def test_a_sign_up_that_is_confirmed_in_another_browser_still_leads_to_its_invitation(smtp):
    sign_up(Client(), next="/invite/abc/")
    other, login = Client(), {"login": "ada", "password": PASSWORD}
    assert other.post(link(smtp.to(ADDRESS)[0]))["Location"] == "/accounts/login/"
    assert other.post("/accounts/login/", login)["Location"] == "/invite/abc/"
    assert Client().post("/accounts/login/", login)["Location"] == "/"
