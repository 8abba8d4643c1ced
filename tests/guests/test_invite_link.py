"""From an invite link to a seat, and what the link shows to whom."""

import re
import struct

import pytest
import qrcode
from django.contrib.staticfiles import finders
from django.test import Client

from accounts.models import User
from games.models import Game, Variant
from games.services.lobby import seating
from tests.guests.support import guest_names, plays, set_sign_up, sits_down, who
from tests.support.local import ok


def names_at(host, table):
    return [seat["name"] for seat in host.view(table["id"])["seats"] if seat["name"]]


def tags(page):
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text))


def test_one_field_gives_a_seat(people):
    table = people[0].open(private=True)
    browser = Client()
    browser.post(table["invite"], {"name": " Gina  Maria ", "time_zone": "Europe/Berlin"})
    assert names_at(people[0], table) == ["ada", "Gina_Maria"]
    assert browser.get(f"/games/{table['id']}/").status_code == 200
    guest = User.named("gina_maria")
    assert (guest.is_guest, guest.has_usable_password(), guest.time_zone) == (True, False, "Europe/Berlin")


def test_the_page_says_what_waits(people, client, settings):
    table = people[0].open(variant="mad-parker", pace="correspondence", seats=3, clock={"turn": 3 * 86400})
    page = client.get(table["invite"]).text
    for words in ("By correspondence", "3 days a turn", "1 day to answer", "2 of 3 seats", "set a password"):
        assert words in page
    rulebook = f"{table['invite'].removeprefix(settings.SITE_URL)}rules/"
    assert f'href="{rulebook}"' in page
    Variant.objects.filter(name="mad-parker").update(published=False)
    assert "This table plays MAD from the box" in client.get(rulebook).text


@pytest.mark.parametrize(("name", "offered"), [("ADA", "ADA2"), ("аda", "аda2")])  # noqa: RUF001
def test_a_taken_name_gets_a_free_one_that_works(people, client, name, offered):
    table = people[0].open()
    assert f'value="{offered}"' in client.post(table["invite"], {"name": name}).text
    assert guest_names() == []
    assert who(sits_down(table, offered, client)) == offered


@pytest.mark.parametrize("name", ["", "  ", "<b>", "x" * 41, "...", "a\x00"])
def test_an_unfit_name_is_an_error_of_the_field(people, client, name):
    assert client.post(people[0].open()["invite"], {"name": name}).context["form"].errors.keys() == {"name"}
    assert guest_names() == []


def test_no_account_is_left_when_the_table_has_changed_under_the_page(people, client):
    ada, ben = people[:2]
    full, left, rated = ada.open(seats=2), ada.open(), ada.open(rated=True)
    ok(ben.act(full["id"], "join"))
    ada.act(left["id"], "leave")
    assert "started without you" in client.post(full["invite"], {"name": "Gina"}).text
    assert client.post(left["invite"], {"name": "Gina"}).status_code == 404
    assert "This table is rated" in client.post(rated["invite"], {"name": "Gina"}).text
    assert guest_names() == []
    assert not any('name="name"' in client.get(table["invite"]).text for table in (full, rated))


def test_nor_when_the_last_seat_goes_at_the_last_moment(people, client, monkeypatch):
    ada, ben = people[:2]
    table = ada.open(seats=2)
    overtake = lambda request: seating.join(ben.user, table["id"])  # noqa: E731
    monkeypatch.setattr("games.services.limits.spend_guest", overtake)
    assert "started without you" in client.post(table["invite"], {"name": "Gina"}).text
    assert (guest_names(), who(client)) == ([], "")


@pytest.mark.parametrize("seats", [2, 4])
def test_a_form_whose_answer_was_lost_can_be_sent_again(people, seats):
    table = people[0].open(seats=seats)
    first, again, stranger = Client(), Client(), Client()
    for browser in (first, stranger):
        browser.get(table["invite"])
    again.cookies["csrftoken"] = first.cookies["csrftoken"].value
    sits_down(table, browser=first)
    assert stranger.post(table["invite"], {"name": "Gina"}).status_code == 200
    assert (who(sits_down(table, browser=again)), who(stranger)) == ("Gina", "")
    assert names_at(people[0], table) == ["ada", "Gina"]


def test_a_double_tap_on_the_front_page_begins_one_game(people):
    first, again = Client(), Client()
    first.get("/")
    again.cookies["csrftoken"] = first.cookies["csrftoken"].value
    assert who(plays(browser=first)) == who(plays(browser=again)) == "Gina"
    assert Game.objects.count() == 1


def test_the_form_needs_its_token_and_after_going_back_leads_to_the_seat(people):
    table, browser = people[0].open(), Client(enforce_csrf_checks=True)
    browser.get(table["invite"])
    assert browser.post(table["invite"], {"name": "Gina"}).status_code == 403
    assert browser.post("/play/", {"name": "Gina"}).status_code == 403
    form = {"name": "Gina", "csrfmiddlewaretoken": browser.cookies["csrftoken"].value}
    for name in ("Gina", "Other"):
        assert browser.post(table["invite"], form | {"name": name})["Location"] == f"/games/{table['id']}/"
    assert names_at(people[0], table) == ["ada", "Gina"]


def test_a_guest_who_was_blocked_or_removed_gets_no_seat(people):
    ada, ben = people[:2]
    first = ada.open()
    browser = sits_down(first)
    ok(ada.delete(f"games/{first['id']}/seats/B/"))
    ben.put("me/blocks/Gina/", "")
    browser.post("/accounts/logout/")
    assert "removed you" in browser.post(first["invite"], {"name": "Gina"}).text
    assert "take a seat at this table" in browser.post(ben.open()["invite"], {"name": "Gina"}).text
    assert "removed you" in browser.post(first["invite"], {"name": "Gina2"}).text
    assert guest_names() == ["Gina"]


def test_a_player_who_was_removed_from_a_public_table_is_told(people, client):
    ada, ben = people[:2]
    game = ada.open(seats=3, private=False)["id"]
    ok(ben.act(game, "join"))
    ok(ada.delete(f"games/{game}/seats/B/"))
    client.force_login(ben.user)
    assert "has removed you" in client.get(f"/games/{game}/").text


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Lea 😀", "Lea"), ("O\u2019Brien", "OBrien"), ("Jose\u0301", "José"), ("Jo ❤\ufe0f", "Jo")],
)
def test_a_name_as_people_type_it_gives_a_seat(people, typed, name):
    table = people[0].open()
    Client().post(table["invite"], {"name": typed})
    assert names_at(people[0], table) == ["ada", name]


def test_after_the_deal_the_link_leads_a_signed_out_guest_back(people):
    table = people[0].open(seats=2)
    browser = sits_down(table)
    browser.post("/accounts/logout/")
    page = browser.get(table["invite"]).text
    assert "Go on as" in page
    assert "Go on as" not in Client().get(table["invite"]).text


def test_a_preview_names_nobody_and_takes_nothing(people, client):
    table = people[0].open(private=True)
    sits_down(table)
    page = client.get(table["invite"], headers={"User-Agent": "WhatsApp/2.24"})
    assert client.head(table["invite"]).status_code == 200
    assert not re.search(r"\b(ada|Gina)\b", page.text)
    assert tags(page) == tags(client.get(table["invite"]))
    assert (tags(page)["title"], tags(page)["url"]) == ("Come and play Shithead!", table["invite"])
    assert "40 seconds a turn, 10 seconds to answer" in tags(page)["description"]
    assert "Gina" not in client.get(table["invite"]).text
    assert names_at(people[0], table) == ["ada", "Gina"]


def test_a_preview_is_in_the_hosts_language_unless_one_is_asked_for(people, client):
    ok(people[0].patch("me/", {"language": "de"}))
    link = people[0].open()["invite"]
    assert tags(client.get(link))["title"] == "Komm, spiel Shithead mit!"
    assert tags(client.get(link, headers={"Accept-Language": "en"}))["title"] == "Come and play Shithead!"
    client.cookies["django_language"] = "en"
    assert tags(client.get(link))["title"] == "Come and play Shithead!"


@pytest.mark.parametrize("game", ["mad", "shithead"])
def test_the_previews_picture_suits_messengers(people, client, game):
    url = tags(client.get(people[0].open(variant=game)["invite"]))["image"]
    assert re.fullmatch(rf"http://127.0.0.1:8000/static/.*games/invite/{game}\.jpg", url)
    with open(finders.find(f"games/invite/{game}.jpg"), "rb") as file:
        picture = file.read()
    assert len(picture) < 300_000
    assert struct.unpack_from(">HH", picture, picture.index(b"\xff\xc0") + 5) == (630, 1200)


def test_the_qr_code_holds_the_address_that_friends_use(people, client, settings):
    settings.SITE_URL = "http://192.168.1.20:8000"
    link = people[0].open()["invite"]
    picture = client.get(link.removeprefix(settings.SITE_URL) + "qr.svg").text
    expected = qrcode.QRCode()
    expected.add_data(link)
    dark = {(x, y) for y, row in enumerate(expected.get_matrix()) for x, cell in enumerate(row) if cell}
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+),(\d+)", picture)} == dark
    assert 'fill="white"' in picture
    assert client.get("/invite/unknown/qr.svg").status_code == 404


def test_invite_only_sign_up_takes_guests_only_by_a_link(people, client):
    assert 'name="name"' in client.get("/").text
    set_sign_up(invite_only=True)
    assert 'name="name"' not in client.get("/").text
    assert "only by the invite link" in client.post("/play/", {"name": "Gina"}).text
    assert guest_names() == []
    assert sits_down(people[0].open()).post("/games/quick/").status_code == 302
