"""A socket's login ends as it does for a page."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client, RequestFactory

from games.api.sockets.handshake import logged_in


@pytest.fixture
def handshake(people):
    browser, request = Client(), RequestFactory().get("/")
    browser.force_login(people[0].user)
    request.COOKIES["sessionid"] = browser.cookies["sessionid"].value
    assert logged_in(request) == people[0].user
    return request


def test_each_check_has_the_account_as_it_is_now(people, handshake):
    people[0].user.language = "de"
    people[0].user.save()
    assert logged_in(handshake).language == "de"


ENDS = {
    "logout": lambda user, now: Session.objects.all().delete(),
    "expiry": lambda user, now: Session.objects.update(expire_date=now - timedelta(seconds=1)),
    "an emptied session": lambda user, now: Session.objects.update(session_data=Session.objects.encode({})),
    "a new password": lambda user, now: (user.set_password("another one"), user.save()),
    "suspension": lambda user, now: type(user).objects.update(is_active=False),
}


@pytest.mark.parametrize("end", ENDS)
def test_it_ends(people, time, handshake, end):
    assert logged_in(handshake)
    ENDS[end](people[0].user, time.now)
    assert logged_in(handshake) is None
    assert logged_in(handshake) is None
