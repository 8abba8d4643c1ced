"""Provoked failures: the log tells where the fault is, and holds no card and no secret."""

import asyncio
import gc
import io
import logging
import re
import smtplib

import msgspec
import pytest
import requests
from daphne.http_protocol import WebRequest
from django.test import Client
from django.urls import get_resolver
from twisted.web.test.requesthelper import DummyChannel

from games import tasks
from games.engine import Refusal
from games.formats.records.facts import Fault
from games.models import Game
from games.services.play import waking
from madsite.operations import metrics
from tests.access.routes import _routes
from tests.support.local import start_mad
from tools.rig.cluster import ROOT

CARD, SECRET = "red-zieh-eine", "f00dfeed"
TOKEN = f"mad_{SECRET}{'x' * 35}"
PUBLIC_PARTS = {
    *("client_id", "messenger_id", "webhook_id"),
    *("game_id", "token_id", "report_id", "message_id", "subscription_id", "user_id", "number", "seat"),
    *("name", "kind", "game", "lesson", "uidb36", "page", "pk"),
    *("group_id", "cup_id", "table"),
    *("season_id", "entrant_id"),
    *("result_id", "player_id"),
    *("night_id", "day"),
}


@pytest.fixture
def log():
    """What the site's own handler writes. At the end it must hold nothing private."""
    [handler] = [each for each in logging.getLogger().handlers if each.name == "console"]
    stream = io.StringIO()
    before = handler.setStream(stream)
    yield stream.getvalue
    handler.setStream(before)
    assert CARD not in stream.getvalue()
    assert SECRET not in stream.getvalue()


def lose_a_card(*arguments, **options):
    try:
        {}[CARD]
    except KeyError as error:
        raise ValueError(f"{CARD} is not in the hand") from error


def assert_shows_the_fault(text):
    assert re.search(r"(?s)in lose_a_card.*\nKeyError: .*in lose_a_card.*\nValueError: ", text), text


def test_a_game_that_cannot_be_read(people, time, log):
    game_id = start_mad(people[:2])
    snapshot = Game.objects.get().snapshot
    Game.objects.update(snapshot=snapshot | {"variant": snapshot["variant"] | {"game": CARD}})
    before = metrics.ERRORS._value.get()
    time.run(3600)
    assert re.search(rf"(?s)Game {game_id} can't go on.*games/services/.*\n[\w.]+Error: ", log())
    assert metrics.ERRORS._value.get() == before + 1


def test_a_crash_in_a_task(db, monkeypatch, log):
    monkeypatch.setattr(waking, "if_due", lose_a_card)
    tasks.wake.apply([1])
    assert "Task games.wake" in log()
    assert_shows_the_fault(log())


def test_a_crash_behind_an_invite_link(people, monkeypatch, log):
    people[0].open()
    Game.objects.update(invite_code=SECRET)
    monkeypatch.setattr(Game, "from_db", lose_a_card)
    assert people[1].post(f"invites/{SECRET}/?after={SECRET}").status_code == 500
    assert "/api/v1/invites/[…]/" in log()
    assert_shows_the_fault(log())


def test_a_crash_in_a_task_of_asyncio(log):
    async def forget():
        async def crash():
            lose_a_card()

        asyncio.ensure_future(crash())  # noqa: RUF006
        await asyncio.sleep(0)

    asyncio.run(forget())
    gc.collect()
    assert_shows_the_fault(log())


def test_a_crash_in_daphne(log):
    channel = DummyChannel()
    channel.factory = type("Factory", (), {"server": type("Server", (), {"protocol_connected": lose_a_card})})
    with pytest.raises(ValueError, match=CARD):
        WebRequest(channel)
    assert_shows_the_fault(log())


def test_a_form_that_is_refused_at_a_mailed_link(db, log):
    Client(enforce_csrf_checks=True).post(f"/accounts/password/reset/key/1-{SECRET}/")
    assert "Forbidden (CSRF cookie not set.): /accounts/password/reset/key/[…]/" in log()


def test_a_request_for_another_host_names_it_and_counts_as_no_error(client, db, log):
    before = metrics.ERRORS._value.get()
    client.get("/", headers={"Host": "other.example.org"})
    assert "'other.example.org'" in log()
    assert metrics.ERRORS._value.get() == before


def test_no_link_of_the_site_shows_its_secret(log):
    """A new part of an address fails here until it is left out of the log, or listed as public."""
    proxy = (ROOT / "deploy" / "Caddyfile").read_text()
    left_out = re.search("regexp `(.*)`", proxy)[1]
    routes = [route for route in _routes(get_resolver()) if not route.startswith("admin/")]
    for route in routes:
        named = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route)
        path = "/" + re.sub(
            r"<(?:\w+:)?(\w+)>", lambda part: "1" if part[1] in PUBLIC_PARTS else SECRET, named
        )
        logging.getLogger("django.request").error("Internal Server Error: %s", path)
        assert SECRET not in log() + re.sub(left_out, "", path), route
    assert "/notices/unsubscribe/[…]/" in log()


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Fault(f"the hand doesn't hold {CARD}"), "games.formats.records.facts.Fault: […]"),
        (Refusal("not_in_hand", card=CARD), "Refusal: not_in_hand […]"),
        (msgspec.ValidationError(f"Invalid enum value {CARD!r}"), "ValidationError: […]"),
        (requests.ConnectionError(f"https://push.example.org/{SECRET}"), "ConnectionError: […]"),
        (smtplib.SMTPAuthenticationError(535, SECRET), "SMTPAuthenticationError: 535 […]"),
        (OSError(28, "No space left on device"), "OSError: [Errno 28] No space left on device"),
        (AttributeError("'NoneType' object has no attribute 'hand'"), "has no attribute 'hand'"),
        (f"postgres://me:{SECRET}@db/madsite", "postgres://[…]@db/madsite"),
        (f"redis://:a@{SECRET}@cache", "redis://[…]@cache"),
        (f"<WebRequest uri=/games/1/?next={SECRET} HTTP/1.1>", "uri=/games/1/?[…] HTTP/1.1>"),
        (f"Bearer {SECRET}, bearer.{TOKEN}", "Bearer […], bearer.mad_[…]"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_shown_of_a_value(log, value, shown):
    logging.getLogger("games.any").error("It failed: %s", value)
    assert log().endswith(f"{shown}\n")


def test_a_group_of_errors_is_told_one_by_one(log):
    logging.getLogger("games.any").error("It failed.", exc_info=ExceptionGroup(CARD, [KeyError(CARD)]))
    assert "KeyError" in log()


def test_debugging_shows_the_whole_text(settings):
    settings.DEBUG = True
    [handler] = [each for each in logging.getLogger().handlers if each.name == "console"]
    assert CARD in handler.format(logging.makeLogRecord({"msg": KeyError(CARD)}))


def test_a_database_that_is_down_does_not_fill_the_log(log):
    pool = logging.getLogger("psycopg.pool")
    for second in range(25):
        fields = {
            "name": pool.name,
            "levelno": logging.WARNING,
            "msg": "No connection.",
            "created": 100 + second,
        }
        pool.handle(logging.makeLogRecord(fields))
    assert log().count("No connection.") == 3
