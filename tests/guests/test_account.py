"""How a guest's account stays in its browser, is completed, and ends."""

import json

import pytest
from django.test import Client

from accounts import guest_logins, resets
from accounts.models import User
from games.community.moderation import suspensions
from games.community.notices.models import Subscription
from games.community.privacy.unused_guests import remove_unused_guests
from games.models import Game
from games.services.lobby import interventions
from tests.accounts.support import NEW_PASSWORD, link, logs_in, player, use_reset
from tests.guests.support import PASSWORD, LocalGuest, guest_names, plays, set_sign_up, sits_down, who
from tests.support.local import ok, refusal

pytestmark = pytest.mark.usefixtures("people")
DAY = 86400


def comes_back(browser, name="Gina"):
    browser.post("/accounts/guest/", {"name": name})
    return who(browser) == name


def end_games():
    for game in Game.objects.all():
        interventions.stop(game.pk)


def test_signing_out_and_in_as_others_loses_no_guest():
    browser = plays()
    player("olga")
    assert "keeps your guest account" in browser.post("/accounts/logout/", follow=True).text
    browser.post("/accounts/login/", {"login": "olga", "password": PASSWORD})
    assert who(browser) == "olga"
    browser.post("/accounts/logout/")
    plays("Hugo", browser).post("/accounts/logout/")
    assert 'value="Hugo"' in browser.get("/").text
    assert 'value="Gina"' in browser.get("/accounts/login/").text
    assert comes_back(browser)


def test_a_kept_guest_sits_down_under_its_own_name(people):
    browser = plays()
    browser.post("/accounts/logout/")
    assert who(sits_down(people[0].open(), "gina", browser)) == "Gina"
    assert guest_names() == ["Gina"]


@pytest.mark.parametrize("cookie", ["", "{pk}", "{pk}-", "{pk}-0", "9" * 30 + "-0", "-.-"])
def test_no_other_browser_comes_back(client, cookie):
    plays()
    client.cookies[guest_logins.COOKIE] = cookie.format(pk=User.named("Gina").pk)
    assert not comes_back(client)
    assert not logs_in("Gina", User.named("Gina").password)


def test_a_full_browser_refuses_a_new_guest_rather_than_forget_one(client, monkeypatch):
    monkeypatch.setattr(guest_logins, "MOST_KEPT", 2)
    for name in ("Gina", "Hugo"):
        plays(name, client).post("/accounts/logout/")
    assert "keeps 2 guests" in client.post("/play/", {"name": "Ines"}).text
    assert comes_back(client)


def test_use_renews_the_login_and_disuse_ends_the_account(time):
    used, _unused, by_token, _unused_token = plays(), plays("Hugo"), LocalGuest("Ines"), LocalGuest("Jan")
    end_games()
    time.skip(179 * DAY)
    assert {"sessionid", guest_logins.COOKIE} <= used.get("/").cookies.keys()
    assert not {"sessionid", guest_logins.COOKIE} & used.get("/").cookies.keys()
    ok(by_token.get("me/"))
    remove_unused_guests()
    assert len(guest_names()) == 4
    time.skip(179 * DAY)
    remove_unused_guests()
    assert guest_names() == ["Gina", "Ines"]
    assert (used.get("/games/").status_code, User.objects.count(), Game.objects.count()) == (200, 6, 2)


def test_nobody_is_removed_from_a_running_game(time):
    plays()
    time.skip(400 * DAY)
    remove_unused_guests()
    assert guest_names() == ["Gina"]
    end_games()
    remove_unused_guests()
    assert guest_names() == []


def test_completing_keeps_the_login_the_games_and_push():
    browser, thief = plays(), Client()
    thief.cookies[guest_logins.COOKIE] = browser.cookies[guest_logins.COOKIE].value
    Subscription.objects.create(user=User.named("Gina"), endpoint="hers")
    set_sign_up(invite_only=True, takes_guests=False)
    assert browser.post("/accounts/complete/", {"password": "gina"}).context["form"].errors
    done = browser.post("/accounts/complete/", {"password": PASSWORD, "next": "/games/new/"}, follow=True)
    assert done.context["onward"] == "/games/new/"
    assert browser.get("/games/new/").status_code == 200
    assert (User.named("Gina").seats.count(), Subscription.objects.count(), guest_names()) == (1, 1, [])
    browser.post("/accounts/complete/", {"password": NEW_PASSWORD})
    assert logs_in("Gina", PASSWORD)
    assert not comes_back(thief)


def test_with_a_mail_server_it_takes_an_address(settings, mailoutbox):
    settings.HAS_MAIL_SERVER = True
    browser = plays()
    assert "email" in browser.post("/accounts/complete/", {"password": PASSWORD}).context["form"].errors
    form = {"password": PASSWORD, "email": "gina@example.org"}
    assert "sent a mail to gina@example.org" in browser.post("/accounts/complete/", form, follow=True).text
    browser.post(link(mailoutbox[0].body))
    assert logs_in("gina@example.org", PASSWORD)


def test_a_client_completes_its_account_once_and_keeps_its_token(people, settings):
    settings.HAS_MAIL_SERVER = True
    gina, body = LocalGuest(), {"password": PASSWORD, "email": "gina@example.org"}
    assert gina.post("me/complete/", body | {"password": "12345678"}).json()["field"] == "password"
    assert gina.post("me/complete/", {"password": PASSWORD}).json()["field"] == "email"
    assert ok(gina.post("me/complete/", body)) == {"mail": "sent"}
    assert gina.open(rated=True)["rated"]
    assert logs_in("Gina", PASSWORD)
    for complete in (gina, people[0]):
        assert refusal(complete.post("me/complete/", body)) == (409, "not_a_guest")


@pytest.mark.parametrize(
    "page", ["signup", "email", "password/set", "password/change", "reauthenticate", "2fa/totp/activate"]
)
def test_pages_about_credentials_lead_to_completing(page):
    browser = plays()
    for answer in (browser.get(f"/accounts/{page}/"), browser.post(f"/accounts/{page}/")):
        assert answer["Location"].startswith("/accounts/complete/")


def test_an_admins_link_rescues_a_guest_whose_browser_is_lost():
    plays()
    use_reset(link(resets.link(User.named("Gina"))))
    assert logs_in("Gina", NEW_PASSWORD)
    assert guest_names() == []


def test_a_guest_downloads_and_deletes_with_no_password():
    browser = plays()
    for path in ("/account/export/", "/api/v1/me/export/"):
        assert json.loads(b"".join(browser.get(path)))["account"]["is_guest"]
    assert 'type="password"' not in browser.get("/account/delete/").text
    assert guest_names() == ["Gina"]
    assert "keeps your guest" not in browser.post("/account/delete/", follow=True).text
    assert guest_names() == []


def test_a_suspended_guest_reads_why_and_gets_no_new_name(admin_user):
    browser = plays()
    suspensions.suspend(admin_user, User.named("Gina"), "Rude")
    assert "Rude" in browser.get("/games/").text
    del browser.cookies["sessionid"]
    assert "Rude" in browser.post("/play/", {"name": "Hugo"}).text
    assert not comes_back(browser)
    assert guest_names() == ["Gina"]
