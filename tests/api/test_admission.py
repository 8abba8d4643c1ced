"""What one client has under way is bounded, on a real server."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager

from channels.testing import HttpCommunicator
from django.conf import settings
from django.test import RequestFactory

from games.api import clients
from games.api.admission import Admission
from madsite.operations import health
from madsite.runtime import shares
from tests.support.site import PATIENCE

TABLE = {"variant": "mad", "seats": 2}


@contextmanager
def writes_held_up(site):
    with closing(sqlite3.connect(site.data_dir / "madsite.sqlite3", timeout=PATIENCE)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def test_an_account_whose_requests_hang_is_refused_more_and_holds_up_nobody(own_site):
    site, ada, ben = own_site, own_site.player(), own_site.player()
    browser = {"Cookie": f"sessionid={ada.session}", "Accept-Language": "de"}
    site.http.get(f"{site.url}/games/", headers=browser).raise_for_status()
    for player in (ada, ben):
        player.get("me/").raise_for_status()

    def open_table():
        headers = ada.headers | {"Origin": "http://elsewhere.test"}
        return site.http.post(f"{site.url}/api/v1/games/", json=TABLE, headers=headers)

    with ThreadPoolExecutor() as pool:
        with writes_held_up(site):
            sent = [pool.submit(open_table) for _ in range(settings.MAX_RUNNING + 1)]
            refused = next(as_completed(sent)).result()
            assert ben.get("me/").status_code == site.http.get(f"{site.url}/healthz").status_code == 200
            page = site.http.get(f"{site.url}/games/", headers=browser)
        statuses = sorted(each.result().status_code for each in sent)
    assert statuses == [201] * settings.MAX_RUNNING + [429]
    assert (refused.json()["code"], refused.headers["Retry-After"]) == ("rate_limited", "1")
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert (page.status_code, "zu viel auf einmal" in page.text) == (429, True)
    assert len(ada.get("me/games/").json()["games"]) == settings.MAX_RUNNING


def test_probes_that_hang_are_refused_and_never_hold_up_the_probe_of_life(monkeypatch, settings):
    settings.MAX_IN_FLIGHT, settings.STATIC_DIR, released = 1, None, threading.Event()
    monkeypatch.setattr(health, "results", lambda *checks: [released.wait(PATIENCE), 0, True])
    monkeypatch.setattr(shares, "_shares", {})
    monkeypatch.setattr(Admission, "respond", Admission.get_response)
    site = Admission()

    async def status(path):
        return (await HttpCommunicator(site, "GET", path).get_response(PATIENCE))["status"]

    async def probe():
        hanging = asyncio.create_task(status("/readyz"))
        meanwhile = [await each for each in map(asyncio.create_task, map(status, ("/readyz", "/healthz")))]
        released.set()
        return meanwhile, await hanging

    assert asyncio.run(probe()) == ([429, 200], 200)


def test_credentials_stand_for_their_account_only_while_they_are_accepted(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    request = RequestFactory().get("/", REMOTE_ADDR="192.0.2.1", headers={"Authorization": "Bearer one"})
    assert clients.share_of(request, "requests") is shares.of("192.0.2.1", "requests")
    clients.note(request, 7)
    assert clients.share_of(request, "requests") is shares.of(7, "requests")
    clients.note(request, None)
    assert clients.share_of(request, "requests") is shares.of("192.0.2.1", "requests")
    too_few_proxies = RequestFactory().get("/", headers={"X-Forwarded-For": "192.0.2.2"})
    assert clients.share_of(too_few_proxies, "requests") is shares.of("unknown", "requests")
