"""RFC 8030's headers, a service's refusals, and a browser that changes its subscription."""

import re
from datetime import timedelta

import pytest
from django.utils.http import http_date

from games.community.notices.models import Notice, Subscription
from games.community.notices.sending import keys
from tests.community.notices.support import DAY, HOUR, MINUTE, later, signed_in, start, troubles
from tests.support.local import ok

RENEWAL = "/notices/browsers/renewal/"


@pytest.fixture
def browser(people, push_service):
    return push_service.browser(people[0])


@pytest.fixture
def last(push_service):
    """The TTL and urgency of the last message."""
    return lambda: (int((sent := push_service.requests[-1].headers)["TTL"]), sent["Urgency"])


def test_a_turn_is_held_until_its_deadline_and_the_warning_is_urgent(people, time, browser, last):
    start(people[:2], clock={"turn": 3 * DAY})
    later(time, MINUTE)
    assert last() == (3 * DAY - MINUTE, "normal")
    later(time, 3 * DAY - MINUTE - 11 * HOUR)
    assert last() == (11 * HOUR, "high")


def test_a_live_turn_is_urgent_and_held_no_longer_than_it_lasts(people, time, browser, last):
    game = people[0].open(seats=2)["id"]
    time.skip(600)
    deadlines = time.left(ok(people[1].act(game, "join")))
    later(time, 1)
    assert last() == (deadlines["A"] - 1, "high")
    assert deadlines["A"] < 10 * MINUTE


def test_a_result_can_wait(people, time, browser, last):
    game = start(people[:2])
    time.skip(MINUTE)
    ok(people[1].act(game, "resign"))
    later(time, MINUTE)
    assert last() == (DAY, "low")


def test_a_topic_replaces_only_news_of_the_same_game_and_links_no_browsers(
    people, time, browser, push_service
):
    push_service.browser(people[0])
    start(people[:2], clock={"turn": DAY})
    later(time, MINUTE)
    start(people[:2], clock={"turn": 14 * DAY})
    later(time, HOUR)
    later(time, 20 * HOUR)
    topics = [request.headers["Topic"] for request in push_service.requests]
    assert (len(set(topics)), topics[4:]) == (4, topics[:2])
    assert all(re.fullmatch(r"[\w-]{32}", topic, re.ASCII) for topic in topics)


@pytest.mark.parametrize(
    ("status", "header", "wait"),
    [(429, "7200", 2 * HOUR), (503, "a date", 2 * HOUR), (429, "9" * 400, DAY), (429, "soon", MINUTE)],
    ids=["seconds", "date", "for ever", "nonsense"],
)
def test_a_service_gets_the_pause_that_it_asks_for(people, time, browser, push_service, status, header, wait):
    date = http_date((time.now + timedelta(seconds=MINUTE + wait)).timestamp())
    browser.answer, browser.retry_after = status, date if header == "a date" else header
    start(people[:2], clock={"turn": 14 * DAY})
    later(time, MINUTE)
    browser.answer = 201
    later(time, wait - 1)
    assert len(push_service.requests) == 1
    later(time, 1)
    assert len(browser.messages) == 1


def test_a_pause_holds_for_later_news_but_not_for_another_browser(people, time, browser, push_service):
    other = push_service.browser(people[0])
    browser.answer, browser.retry_after = 429, "7200"
    start(people[:2])
    later(time, MINUTE)
    browser.answer = 201
    start(people[:2])
    later(time, 2 * MINUTE)
    assert (len(browser.messages), len(other.messages)) == (0, 2)
    later(time, 2 * HOUR)
    assert (len(browser.messages), len(other.messages)) == (1, 2)


@pytest.mark.parametrize(("status", "kind", "tries"), [(403, "stopped", 1), (400, "refused", 2)])
def test_a_refusal_is_final_and_is_shown(people, time, browser, push_service, status, kind, tries):
    browser.answer = status
    for _ in range(2):
        start(people[:2], clock={"turn": 14 * DAY})
        later(time, HOUR)
    later(time, DAY)
    assert len(push_service.requests) == tries
    assert not Notice.objects.filter(channel="push", topic="waited", outcome__in=("", "sent"))
    assert troubles(people[0]) == [("push", kind)]
    assert f"one of your browsers ({status})" in signed_in(people[0]).get("/games/").text
    browser.answer = 201
    ok(people[0].patch("me/notices/", {"try_again": True}))
    start(people[:2])
    later(time, HOUR)
    assert (len(browser.messages), troubles(people[0])) == (1, [])


def test_one_browsers_refusal_is_not_repeated_with_anothers_retries(people, time, browser, push_service):
    browser.answer, push_service.browser(people[0]).answer = 400, 503
    start(people[:2])
    for _ in range(3):
        later(time, HOUR)
    assert [request.url == browser.endpoint for request in push_service.requests] == [
        True,
        False,
        False,
        False,
    ]


def test_push_goes_on_by_itself_once_the_operator_has_mended_the_contact(people, time, browser, settings):
    browser.answer = 403
    start(people[:2])
    later(time, HOUR)
    browser.answer, settings.DEFAULT_FROM_EMAIL = 201, "cards@example.org"
    assert troubles(people[0]) == []
    start(people[:2])
    later(time, HOUR)
    assert len(browser.messages) == 1


def endpoints():
    return list(Subscription.objects.values_list("endpoint", flat=True))


@pytest.mark.parametrize("how", ["named", "unnamed", "already ended"])
def test_a_new_subscription_takes_the_old_ones_place(people, time, push_service, how):
    page, old, new = signed_in(people[0]), push_service.browser(), push_service.browser()
    page.post("/notices/browsers/", old.fields)
    if how == "already ended":
        old.answer = 410
        start(people[:2])
        later(time, MINUTE)
    assert page.get(RENEWAL).json()["key"] == keys.public_key()
    named = {} if how == "unnamed" else {"old_endpoint": old.endpoint}
    assert page.post(RENEWAL, new.fields | named).status_code == 204
    assert (endpoints(), troubles(people[0])) == ([new.endpoint], [])
    page.post("/accounts/logout/")
    assert endpoints() == []


def test_a_renewal_brings_back_no_removed_browser_and_a_bad_one_loses_nothing(people, push_service):
    page, old, new = signed_in(people[0]), push_service.browser(), push_service.browser()
    page.post("/notices/browsers/", old.fields)
    renewal = new.fields | {"old_endpoint": old.endpoint}
    assert page.post(RENEWAL, renewal | {"endpoint": "https://push.invalid/1"}).status_code == 400
    assert signed_in(people[1]).post(RENEWAL, renewal).status_code == 404
    assert endpoints() == [old.endpoint]
    Subscription.objects.all().delete()
    assert page.post(RENEWAL, renewal).status_code == 404
    assert endpoints() == []
