"""A page that stays open while its browser signs out and in again."""

import re

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.support import PASSWORD, player

pytestmark = pytest.mark.django_db


def open_form(browser, path):
    """Returns the function that sends the page's form."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]
    headers = {"Referer": f"http://testserver{path}"}
    return lambda **fields: browser.post(path, fields | {"csrfmiddlewaretoken": token}, headers=headers)


def sign_in(browser, name):
    if "sessionid" in browser.cookies:
        open_form(browser, "/accounts/logout/")()
    assert open_form(browser, "/accounts/login/")(login=name, password=PASSWORD).status_code == 302
    return browser


@pytest.fixture
def browser():
    player("ada")
    player("ben")
    return sign_in(Client(enforce_csrf_checks=True), "ada")


@pytest.mark.parametrize("loses_its_cookie", [False, True])
def test_it_goes_on_for_the_same_account_and_for_no_other(browser, loses_its_cookie):
    if loses_its_cookie:
        del browser.cookies["csrftoken"]
    save = open_form(browser, "/preferences/")
    sign_in(browser, "ben")
    refused = save(time_zone="Europe/Berlin")
    assert refused.status_code == 403
    assert "before you signed in as" in refused.text
    assert 'href="http://testserver/preferences/"' in refused.text
    assert not User.objects.filter(time_zone="Europe/Berlin").exists()

    sign_in(browser, "ada")
    assert save(time_zone="Europe/Berlin").status_code == 302
    assert User.objects.get(time_zone="Europe/Berlin").username == "ada"


def test_a_secret_is_neither_a_planted_one_nor_that_of_another_browser(browser):
    other = Client(enforce_csrf_checks=True)
    other.cookies["csrftoken"] = planted = "x" * 32
    sign_in(other, "ada")
    assert other.cookies["csrftoken"].value not in (planted, browser.cookies["csrftoken"].value)
