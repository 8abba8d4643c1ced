import base64
import json

import pytest
import requests
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ImproperlyConfigured
from py_vapid import Vapid

from accounts.models import User
from games.community.notices.models import Notice, Subscription
from games.community.notices.sending import keys, subscriptions
from games.services import revoking
from tests.community.club.support import invite
from tests.community.notices.support import (
    DAY,
    HOUR,
    MINUTE,
    change,
    later,
    prefer,
    signed_in,
    start,
    troubles,
)
from tests.support.local import ok, play, refusal


def test_a_push_is_encrypted_for_its_browser_and_signed_by_the_site(people, time, push_service):
    browser = push_service.browser(people[1])
    game = start(people[:3])
    ok(people[0].move(game, play("red-zieh-eine")))
    later(time, MINUTE)
    assert browser.messages == [
        {
            "title": "You are attacked: MAD with ada and cem",
            "body": "If nobody answers: You draw 1.\nYou have until Thursday, 2 January, 12:00 UTC.",
            "path": f"/games/{game}/",
            "tag": f"game-{game}",
            "lang": "en",
            "icon": "/static/notices/icon-192.png",
        }
    ]
    [request] = push_service.requests
    assert b"attacked" not in request.body
    authorization = request.headers["Authorization"]
    assert authorization.endswith(f",k={keys.public_key()}")
    assert Vapid.verify(authorization)
    claims = json.loads(base64.urlsafe_b64decode(authorization.split(".")[1] + "=="))
    assert (claims["aud"], claims["sub"]) == ("https://fcm.googleapis.com", "mailto:madsite@localhost")


def test_many_games_are_one_push_of_a_size_that_services_take(people, time, push_service):
    browser = push_service.browser(people[0])
    for index, each in enumerate(people[1:]):
        change(each, username="𠜎" * 39 + str(index))
    for _ in range(12):
        start(people)
    later(time, MINUTE)
    [message] = browser.messages
    assert (message["title"], message["path"]) == ("It's your turn, and news of 11 more games", "/games/")
    assert len(push_service.requests[0].body) <= 4096


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(people, time, push_service, status):
    dead, alive = push_service.browser(people[0]), push_service.browser(people[0])
    dead.answer = status
    start(people[:2])
    later(time, MINUTE)
    assert [each.endpoint for each in Subscription.objects.all()] == [alive.endpoint]
    assert len(alive.messages) == 1


def test_a_push_that_reached_nobody_is_not_marked_sent(people, time, push_service):
    push_service.browser(people[0]).answer = 410
    start(people[:2])
    later(time, MINUTE)
    assert Notice.objects.get(topic="waited", channel="push").outcome == "refused"
    assert troubles(people[0]) == [("push", "ended")]


@pytest.mark.parametrize("trouble", [307, 406, 429, 503, requests.ConnectTimeout("https://secret")])
def test_a_failed_push_is_tried_again_for_that_browser_alone(people, time, push_service, trouble, caplog):
    failing, other = push_service.browser(people[0]), push_service.browser(people[0])
    failing.answer = trouble
    start(people[:2], clock={"turn": 14 * DAY})
    later(time, MINUTE)
    later(time, 4 * DAY)
    assert troubles(people[0]) == [("push", "delayed")]
    failing.answer = 201
    later(time, HOUR)
    later(time, HOUR)
    assert (len(failing.messages), len(other.messages)) == (1, 1)
    assert "Google's push service" in caplog.text
    assert "https://" not in caplog.text


@pytest.mark.parametrize("status", [301, 307])
def test_a_redirect_is_not_followed(people, time, push_service, status):
    browser = push_service.browser(people[0])
    browser.answer = status
    start(people[:2])
    later(time, MINUTE)
    assert [request.url for request in push_service.requests] == [browser.endpoint]
    assert str(status) in Notice.objects.get(topic="waited", channel="push").error


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/dA-_x:APA91b", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA==", "Mozilla"),
        ("https://web.push.apple.com/QGx", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d", "Microsoft"),
        ("http://fcm.googleapis.com/x", None),
        ("https://fcm.googleapis.com:8443/x", None),
        ("https://fcm.googleapis.com.example.org/x", None),
        ("https://fcm.googleapis.com@example.org/x", None),
        ("https://example.org\\@fcm.googleapis.com/x", None),
        ("https://example.org/.push.apple.com/x", None),
        ("https://example.org#.push.apple.com/x", None),
        ("https://notpush.apple.com/x", None),
        ("https://other.fcm.googleapis.com/x", None),
        ("https://127.0.0.1/x", None),
        ("https://fcm.googleapis.com/x\n", None),
        ("https://fcm.googleapis.com/" + "x" * 2000, None),
        ("", None),
    ],
    ids=lambda value: str(value)[:50],
)
def test_only_known_services_are_endpoints(endpoint, service):
    assert subscriptions.service_of(endpoint) == service


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"endpoint": "https://push.example.org/x"}, "Google, Mozilla, Apple, Microsoft"),
        ({"p256dh": "B" + "A" * 86}, "keys for push"),
        ({"auth": "short"}, "keys for push"),
        ({"auth": "ä" * 22}, "keys for push"),
    ],
)
def test_a_bad_subscription_is_refused_with_its_cause(people, push_service, fault, words):
    answer = signed_in(people[0]).post(
        "/notices/browsers/", push_service.browser().fields | fault, follow=True
    )
    assert words in answer.text
    assert not Subscription.objects.exists()
    assert not push_service.requests


def test_an_account_has_at_most_ten_browsers(people, push_service):
    page = signed_in(people[0])
    first, *_ = (push_service.browser(people[0]) for _ in range(10))
    assert "at most 10" in page.post("/notices/browsers/", push_service.browser().fields, follow=True).text
    assert "Push is now on" in page.post("/notices/browsers/", first.fields, follow=True).text
    assert Subscription.objects.count() == 10


def test_a_browser_is_removed_by_its_owner_or_by_signing_out(people, push_service):
    page = signed_in(people[0])
    push_service.browser(people[0])
    removal = f"/notices/browsers/{Subscription.objects.get().pk}/remove/"
    page.post("/notices/browsers/", push_service.browser().fields)
    signed_in(people[1]).post(removal)
    assert Subscription.objects.count() == 2
    page.post("/accounts/logout/")
    assert Subscription.objects.count() == 1
    signed_in(people[0]).post(removal)
    assert not Subscription.objects.exists()


@pytest.mark.parametrize(("name", "left"), [("ada", 1), ("ben", 0)])
def test_push_ends_with_a_later_login_in_that_browser_too(people, push_service, name, left):
    page = signed_in(people[0])
    page.post("/notices/browsers/", push_service.browser().fields)
    del page.cookies["sessionid"]
    User.objects.update(password=make_password("kitchen-table-42"))
    assert page.post("/accounts/login/", {"login": name, "password": "kitchen-table-42"}).url == "/"
    assert Subscription.objects.count() == left
    page.post("/accounts/logout/")
    assert not Subscription.objects.exists()


def test_turning_push_on_again_replaces_the_browsers_old_subscription(people, push_service):
    old, new = push_service.browser(people[0]), push_service.browser()
    signed_in(people[0]).post("/notices/browsers/", new.fields | {"old_endpoint": old.endpoint})
    assert Subscription.objects.get().endpoint == new.endpoint


def test_a_client_turns_on_push_until_its_token_is_revoked(people, time, push_service):
    ada = people[0]
    own, clients = push_service.browser(ada), push_service.browser()
    prefer(ada, push=False)
    added = ok(ada.post("me/notices/browsers/", clients.as_json))
    assert ok(ada.post("me/notices/browsers/", clients.as_json)) == added
    chosen = ok(ada.get("me/notices/"))
    assert (chosen["browsers"][1:], chosen["push_key"]) == ([added], keys.public_key())
    start(people[:2])
    later(time, MINUTE)
    assert len(clients.messages) == 1
    ada.user.api_tokens.all().delete()
    assert [each.endpoint for each in Subscription.objects.all()] == [own.endpoint]


def test_push_ends_when_its_token_expires(people, time, push_service):
    ada = people[0]
    own, clients = push_service.browser(ada), push_service.browser()
    ok(ada.post("me/notices/browsers/", clients.as_json))
    start(people[:2])
    ada.user.api_tokens.update(expires=time.now)
    later(time, MINUTE)
    assert (len(own.messages), len(clients.messages)) == (1, 0)
    revoking.clear_expired_tokens()
    assert Subscription.objects.get().endpoint == own.endpoint


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"endpoint": "https://push.invalid/1"}, "endpoint"),
        ({"keys": {"p256dh": "ü", "auth": "x"}}, "keys"),
        ({"keys": {}}, "keys.p256dh"),
    ],
)
def test_a_client_is_told_what_is_wrong_with_its_subscription(people, push_service, wrong, field):
    answer = people[0].post("me/notices/browsers/", push_service.browser().as_json | wrong)
    assert (*refusal(answer), answer.json()["field"]) == (400, "bad_request", field)
    assert not Subscription.objects.exists()


def test_the_key_is_made_once_and_kept_private(settings):
    assert keys.public_key() == keys.public_key()
    path = settings.DATA_DIR / "push-key"
    assert path.stat().st_mode & 0o077 == 0
    path.write_text("spoiled")
    with pytest.raises(ImproperlyConfigured, match="push-key isn't a key"):
        keys.signer()


def test_an_invitation_names_the_clock(people, time, push_service):
    ada, ben, *_ = people
    browser = push_service.browser(ben)
    invite(ada, ada.open(clock={"turn": 15, "answer": 5})["id"], ben)
    later(time, MINUTE)
    assert "15 seconds a turn, 5 seconds to answer" in browser.messages[0]["body"]
