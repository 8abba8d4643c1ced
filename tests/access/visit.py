"""One request or one socket, inside this process, after which the database is as it was."""

import asyncio
import json
from contextlib import suppress
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlencode

from asgiref.sync import AsyncToSync, async_to_sync
from channels.testing import WebsocketCommunicator
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client

from games.api.sockets import threads
from games.api.sockets.routing import router
from tests.access.routes import ON_A_SOCKET
from tests.support import database, downloads
from tests.support.site import PATIENCE

SIGN_IN = ("/accounts/login/", "/admin/login/")


class Answer(NamedTuple):
    status: str
    text: str
    changed: list
    """The tables that the request changed."""


def _stored():
    """django-allauth keeps a form in the session while it asks for a login."""
    return database.everything(but=["django_session"])


class Visits:
    def __init__(self):
        self._client = Client(raise_request_exception=False)
        self._stored = _stored()

    def make(self, row, headers, prepare=lambda: None):
        cache.clear()
        with transaction.atomic():
            prepare()
            writes = connection.connection.total_changes
            status, text = (self._socket if row.method in ON_A_SOCKET else self._request)(row, headers)
            now = self._stored if connection.connection.total_changes == writes else _stored()
            transaction.set_rollback(True)
        return Answer(str(status), text, [table for table in now if now[table] != self._stored[table]])

    def _request(self, row, headers):
        if row.path.startswith("/api/"):
            body = "" if row.body is None else json.dumps(row.body), "application/json"
        else:
            body = urlencode(row.body or {}), "application/x-www-form-urlencoded"
        self._client.cookies.clear()
        response = self._client.generic(row.method, row.path, *body, headers=headers)
        status = "login" if response.get("Location", "").startswith(SIGN_IN) else response.status_code
        return status, f"{response.headers}\n{downloads.body(response)}"

    def _socket(self, row, headers):
        sent = headers | {"Host": "testserver", "Origin": "http://testserver"}
        pairs = [(name.lower().encode(), value.encode()) for name, value in sent.items()]
        status, heard = _talk(row.path, pairs, row.body)
        return status, json.dumps(heard, ensure_ascii=False)


@async_to_sync
async def _talk(path, headers, move):
    """The sockets do their work in the test's own thread, and so inside its transaction."""
    own = AsyncToSync.executors.current
    with patch.multiple(threads, _for_live_games=own, _for_the_rest=own):
        return await _converse(path, headers, move)


async def _converse(path, headers, move):
    socket = WebsocketCommunicator(router, path, headers)
    try:
        if not (await socket.connect(PATIENCE))[0]:
            return 403, []
        await socket.send_json_to({"type": "move", "move": move} if move else {"type": "ping"})
        heard = [await socket.receive_json_from(PATIENCE)]
        while heard[-1]["type"] not in (("accepted", "problem") if move else ("heartbeat",)):
            heard.append(await socket.receive_json_from(PATIENCE))
        return heard[-1].get("status", 200) if move else 101, heard
    finally:
        # A proper goodbye would wait out the grace for a reload.
        socket.future.cancel()
        with suppress(asyncio.CancelledError):
            await socket.future
