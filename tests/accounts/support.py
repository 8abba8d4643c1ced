"""What a visitor does on the account pages."""

import re

from django.contrib.auth import get_user
from django.test import Client

from accounts import reauthentication
from accounts.models import User

PASSWORD, NEW_PASSWORD = "kitchen-table-42", "another-table-43"
ADDRESS = "ada@example.org"


def player(name="ada", password=PASSWORD, address="", *, confirmed=True):
    user = User.objects.create_user(name, address, password)
    if address:
        user.emailaddress_set.create(email=address, primary=True, verified=confirmed)
    return user


def sign_up(client, **fields):
    form = {"username": "ada", "email": ADDRESS, "password1": PASSWORD} | fields
    return client.post("/accounts/signup/", form, follow=True)


def signed_in(login="ada", password=PASSWORD, **options):
    client = Client(**options)
    client.post("/accounts/login/", {"login": login, "password": password})
    return client


def is_in(client):
    return get_user(client).is_authenticated


def logs_in(login, password=PASSWORD, **options):
    return is_in(signed_in(login, password, **options))


def left_open(client):
    """As if the password had been given an hour ago."""
    session = client.session
    session[reauthentication.SESSION_KEY] -= 3600
    for record in session.get("account_authentication_methods", []):
        record["at"] -= 3600
    session.save()
    return client


def give_password(client, question, password=PASSWORD):
    assert question.url.startswith("/accounts/reauthenticate/")
    return client.post(question.url, {"password": password}, follow=True)


def ask_for_reset(address=ADDRESS, **options):
    return Client(**options).post("/accounts/password/reset/", {"email": address}, follow=True)


def link(text):
    return re.search(r"http://127\.0\.0\.1:8000(/accounts/[\w/:-]+)", text)[1]


def use_reset(path):
    """The page that follows, or None if the link doesn't work."""
    client = Client()
    form = client.get(path).get("Location")
    return form and client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}, follow=True)
