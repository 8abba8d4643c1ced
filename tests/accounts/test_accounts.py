import re

import pytest
from django.contrib.auth import get_user
from django.core.mail import EmailMessage
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import ApiToken, User
from madsite import data

pytestmark = pytest.mark.django_db

PASSWORD = "kitchen-table-42"


def sign_up(client, **fields):
    form = {"username": "ada", "email": "ada@example.org", "password1": PASSWORD} | fields
    return client.post("/accounts/signup/", form, follow=True)


def logs_in(login, password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": login, "password": password})
    return get_user(client).is_authenticated


def link(mail):
    return re.search(r"http://127\.0\.0\.1:8000(/accounts/\S+)", mail.body)[1]


@pytest.fixture
def add_player(monkeypatch, capsys):
    monkeypatch.setattr(data, "migrate", lambda: None)

    def run(*arguments):
        call_command("add_player", *arguments)
        return capsys.readouterr().out.splitlines()

    return run


def test_with_no_mail_server_a_newcomer_is_in_at_once(client, mailoutbox):
    sign_up(client, time_zone="Europe/Berlin")
    assert get_user(client).time_zone == "Europe/Berlin"
    assert logs_in("ADA")
    assert logs_in("ada@example.org")
    assert not logs_in("ada", "wrong")
    client.post(link(mailoutbox[0]))
    assert get_user(client).emailaddress_set.get().verified


def test_with_a_mail_server_the_address_must_be_confirmed(client, mailoutbox, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    sign_up(client)
    assert not logs_in("ada")
    client.post(link(mailoutbox[0]))
    assert get_user(client).is_authenticated


def test_an_unknown_time_zone_does_not_stop_a_sign_up(client):
    sign_up(client, time_zone="../../etc/passwd")
    assert get_user(client).time_zone == "UTC"


@pytest.mark.parametrize("name", ["ADA", "Robo Rita", "<b>x</b>", "x" * 41, "a\nb"])
def test_a_name_that_is_taken_or_is_no_name(client, name):
    User.objects.create(username="ada")
    assert "username" in sign_up(client, username=name).context["form"].errors


def test_a_password_is_reset_by_a_link_to_the_sites_address(client, mailoutbox):
    sign_up(Client())
    client.post("/accounts/password/reset/", {"email": "ada@example.org"}, headers={"Host": "localhost:1"})
    assert "localhost:1" not in mailoutbox[-1].body
    form = client.get(link(mailoutbox[-1]))["Location"]
    client.post(form, {"password1": "another-table-43", "password2": "another-table-43"})
    assert logs_in("ada", "another-table-43")
    assert not logs_in("ada")


def test_a_dead_mail_server_is_reported_to_the_player_and_the_log(client, monkeypatch, caplog):
    def refuse(message):
        raise ConnectionRefusedError("nobody there")

    monkeypatch.setattr(EmailMessage, "send", refuse)
    assert "send the mail" in sign_up(client).text
    assert "nobody there" in caplog.text


def test_guessing_passwords_is_limited_for_the_admin_too(client):
    sign_up(Client())
    assert not any(logs_in("ada", f"guess {number}") for number in range(5))
    assert not logs_in("ada")
    assert client.post("/admin/login/")["Location"].startswith("/accounts/login/")


def test_pages_are_in_the_accounts_language(client):
    client.force_login(User.objects.create(username="eva", language="de"))
    assert client.get("/accounts/email/", headers={"Accept-Language": "en"})["Content-Language"] == "de"


def test_add_player_prints_a_password_and_last_a_token_that_is_not_stored(add_player, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    first, token = add_player("ada", "--token")
    assert logs_in("ada", first.split()[-1])
    assert ApiToken.bearer(f"Bearer {token}").username == "ada"
    assert token not in str(list(ApiToken.objects.values()))
    assert ApiToken.bearer(f"Bearer {add_player('Ada', '--token')[-1]}") == User.objects.get()


def test_add_player_makes_an_admin_but_not_of_somebody_elses_account(add_player):
    add_player("boss", "--admin")
    add_player("ada")
    with pytest.raises(CommandError, match="ada is taken"):
        add_player("ada", "--admin", "--token")
    assert [user.username for user in User.objects.filter(is_staff=True, is_superuser=True)] == ["boss"]


@pytest.mark.parametrize("name", ["", "two words", "x" * 41])
def test_add_player_refuses_what_is_no_name(add_player, name):
    with pytest.raises(CommandError, match="can't be a name"):
        add_player(name)


def test_german_mails_say_du_and_keep_a_name_as_it_is(mailoutbox):
    german = {"headers": {"Accept-Language": "de"}}
    sign_up(Client(**german), username="Jürgen")
    for address in ("ada@example.org", "nobody@example.org"):
        Client(**german).post("/accounts/password/reset/", {"email": address})
    assert ["Jürgen" in mail.body for mail in mailoutbox] == [True, True, False]
    assert all("Warst du das nicht" in mail.body and " Sie " not in mail.body for mail in mailoutbox)
