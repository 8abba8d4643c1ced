"""Guests in a browser, and in the API."""

from django.contrib.auth import get_user
from django.test import Client

from accounts.models import User
from games.community.moderation.models import SignUp
from tests.support.local import LocalPlayer, ok

PASSWORD = "kitchen-table-42"


def code_of(table):
    return table["invite"].split("/")[-2]


def sits_down(table, name="Gina", browser=None):
    """The browser of a visitor who has sent the form of the table's invite link."""
    browser = browser or Client()
    assert browser.post(table["invite"], {"name": name})["Location"] == f"/games/{table['id']}/"
    return browser


def plays(name="Gina", browser=None):
    """The browser of a visitor who has begun a game against the computer."""
    browser = browser or Client()
    assert browser.post("/play/", {"name": name})["Location"].startswith("/games/")
    return browser


def who(browser):
    return get_user(browser).get_username()


def guest_names():
    return sorted(User.objects.filter(is_guest=True).values_list("username", flat=True))


def ask_to_be_guest(name="Gina", address="127.0.0.1", **more):
    return Client(REMOTE_ADDR=address).post("/api/v1/guests/", {"name": name, **more}, "application/json")


class LocalGuest(LocalPlayer):
    def __init__(self, name="Gina", **more):
        self.answer = ok(ask_to_be_guest(name, **more))
        self.user = User.named(self.answer["name"])
        self.client = Client(headers={"Authorization": f"Bearer {self.answer['token']}"})


def set_sign_up(**fields):
    SignUp.objects.update_or_create(pk=1, defaults=fields)
