import re
from datetime import UTC, datetime

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from games.community.notices.deciding import timing
from games.community.notices.models import Preferences
from tests.community.notices.support import DAY, HOUR, change, later, signed_in, start
from tests.support.local import ok, play, start_game
from tests.support.usual_positions import MAD, for_seats


@pytest.fixture
def attack(people, time, mailoutbox):
    """Ada attacks Ben. Returns his mail."""

    def mail(**changes):
        ok(people[0].move(start(people[:3], **changes), play("red-zieh-eine")))
        later(time, HOUR)
        return mailoutbox[-1]

    return mail


def test_a_mail_says_what_is_coming_and_by_when(attack):
    mail = attack()
    assert mail.subject == "[madsite] You are attacked: MAD with ada and cem"
    assert "If nobody answers: You draw 1.\nYou have until Thursday, 2 January, 12:00 UTC.\n" in mail.body
    assert re.search(r"\nhttp://127\.0\.0\.1:8000/games/\d+/\n", mail.body)


def test_a_mail_is_in_the_players_language_and_time_zone(people, attack):
    change(people[1], language="de", time_zone="Europe/Berlin")
    mail = attack()
    assert mail.subject == "[madsite] Du wirst angegriffen: MAD mit ada und cem"
    assert "Du hast Zeit bis Donnerstag, 2. Januar, 13:00 CET." in mail.body


def test_an_account_that_follows_the_browser_gets_the_language_of_its_last_login(people, attack):
    people[1].user.set_password("kitchen-table-42")
    people[1].user.save()
    login = {"login": "ben", "password": "kitchen-table-42"}
    assert Client().post("/accounts/login/", login, headers={"Accept-Language": "de-AT"}).status_code == 302
    assert "Du wirst angegriffen" in attack().subject


def test_a_mail_is_the_same_whatever_is_hidden(people, attack):
    first = attack()
    hands = {"A": "red-zieh-eine blue-5 mib", "B": "yellow-4 hmpf", "C": "joker green-6"}
    second = attack(hands=hands, stock="yellow-5 yellow-6 wollig")
    assert first.subject == second.subject
    assert re.sub(r"games/\d+|\d\d:00", "", first.body) == re.sub(r"games/\d+|\d\d:00", "", second.body)


def test_names_stay_text(people, attack):
    change(people[0], username="<b>%(x)s{0}\r\nBcc: eve@example.org")
    message = attack().message()
    assert message["Subject"].endswith("MAD with <b>%(x)s{0} Bcc: eve@example.org and cem")
    assert (message["Bcc"], message["To"], message.get_content_type()) == (
        None,
        "ben@example.org",
        "text/plain",
    )


def test_the_end_says_who_won(people, time, mailoutbox):
    game = start_game(people[:2], for_seats(MAD, 2), variant="mad", pace="correspondence")
    time.skip(HOUR)
    ok(people[0].act(game, "resign"))
    later(time, HOUR)
    assert "The game is over: MAD with ada\nYou win!\n" in mailoutbox[0].body


def test_the_end_says_that_a_stand_in_won(people, time, mailoutbox):
    game = start_game(people[:2], for_seats(MAD, 2), variant="mad", pace="correspondence")
    time.skip(HOUR)
    ok(people[0].act(game, "resign"))
    people[1].user.seats.update(held_by_computer=True)
    later(time, HOUR)
    assert "The computer wins for you." in mailoutbox[0].body


@pytest.mark.parametrize(
    ("address", "verified", "told"),
    [
        ("ada@example.org", True, True),
        ("ada@example.org", False, False),
        ("other@example.org", True, False),
        ("", True, False),
    ],
)
def test_mail_goes_only_to_a_confirmed_address(people, time, address, verified, told):
    EmailAddress.objects.update(verified=verified)
    User.objects.filter(username="ada").update(email=address)
    start(people[:2])
    assert bool(later(time, HOUR)) == told
    assert ("Mails go to" in signed_in(people[0]).get("/notices/").text) == told


def test_with_no_mail_server_no_mail_is_written_or_promised(people, time, settings, push_service):
    settings.HAS_MAIL_SERVER = False
    ada, ben, cem, _ = people
    browser, page = push_service.browser(cem), signed_in(ada)
    start([ada, ben])
    ben.act(ben.open()["id"], "invitations", {"name": "cem"})
    assert later(time, HOUR) == {}
    assert len(browser.messages) == 1
    chosen = ok(ada.get("me/notices/"))
    assert (chosen["mail_server"], chosen["reachable_by_mail"], chosen["troubles"]) == (False, False, [])
    shown = page.get("/notices/").text
    assert "This site sends no mail." in shown
    assert not re.search("daily mail|Mails go to|use email|confirmed address", shown)
    assert page.post("/notices/", {"push": "on"}).status_code == 302
    assert (Preferences.of(ada.user).mail, Preferences.of(ada.user).reminders) == ("at_once", False)


def test_one_click_unsubscribes_and_a_get_does_not(people, time, attack):
    mail = attack()
    assert mail.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    url = mail.extra_headers["List-Unsubscribe"].strip("<>")
    assert url in mail.body
    stranger = Client(enforce_csrf_checks=True)
    assert "Stop the mails" in stranger.get(url).text
    assert Preferences.of(people[1].user).mail == "at_once"
    answer = stranger.post(url, {"List-Unsubscribe": "One-Click"})
    assert (answer.status_code, "No more mails" in answer.text) == (200, True)
    assert later(time, 20 * HOUR) == {}
    assert Preferences.of(people[0].user).mail == "at_once"


def test_a_changed_unsubscribe_link_does_nothing(people, attack):
    url = attack().extra_headers["List-Unsubscribe"].strip("<>")
    forged = url.replace(f"/{people[1].user.pk}:", f"/{people[0].user.pk}:")
    assert Client().post(forged).status_code == 404
    assert not Preferences.objects.filter(mail="never").exists()


def test_the_page_saves_a_choice_and_frees_what_waited_for_the_digest(people, time):
    page = signed_in(people[0])
    assert page.post("/notices/", {"mail": "daily", "digest_hour": 11}).status_code == 302
    game = start(people[:2])
    assert later(time, HOUR) == {}
    page.post("/notices/", {"mail": "at_once", "digest_hour": 11})
    assert later(time, 1) == {"ada": f"turn:{game}"}


def test_the_page_names_a_bad_choice_and_needs_a_login(people):
    answer = signed_in(people[0]).post("/notices/", {"mail": "daily", "digest_hour": 24})
    assert "24 is not one of the available choices" in answer.text
    assert Preferences.of(people[0].user).mail == "at_once"
    assert Client().get("/notices/").url.startswith("/accounts/login/")


def test_a_digest_keeps_its_hour_over_a_change_of_the_clocks():
    user, saturday = User(time_zone="Europe/Berlin"), datetime(2025, 3, 29, 17, tzinfo=UTC)
    assert (timing.digest_time(user, 18, saturday) - saturday).total_seconds() == DAY - HOUR
    assert timing.digest_time(user, 2, saturday) == datetime(2025, 3, 30, 1, tzinfo=UTC)
