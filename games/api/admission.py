"""The way of every HTTP request into the site: it waits in its client's share, and runs in a pool of threads.

Moves have their own share and threads, so that eager polling can't cost a blitz. So has what must be answered
while the database hangs.
"""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from contextvars import Context
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase

from games.api import clients
from games.services.timing import arrivals
from madsite.runtime import priority, shares
from madsite.runtime.web.handler import Handler

THREADS = {"moves": 4, "files": 8, "requests": 16 if connection.vendor == "sqlite" else 7}
"""The most for each budget. They are started as they are needed, and on SQLite keep their connections.
On PostgreSQL, requests must leave some of the pool to moves and sockets."""
BYTES_A_REQUEST = 64 * 1024
"""A larger body counts as several requests in flight."""

_MOVE = re.compile(r"/api/v1/games/([0-9]{1,18})/(moves|resign)/")


class Admission(Handler):
    def __init__(self) -> None:
        super().__init__()
        self._threads = {name: ThreadPoolExecutor(most, name.title()) for name, most in THREADS.items()}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            weight = 1 + body.seek(0, 2) // BYTES_A_REQUEST
            body.seek(0)
            request, malformed = self.create_request(scope, body)
            if not request:
                await self.send_response(malformed or HttpResponseBadRequest(), send)
                return
            if request.path_info == "/healthz":
                await self._answer_at_once(request, receive, send)
                return
            try:
                with _arrival(request):
                    await self._serve(request, weight, receive, send)
            except shares.Busy:
                if _budget(request) == "files":
                    await self.send_response(HttpResponse(status=429, headers={"Retry-After": "1"}), send)
                else:
                    vars(request)["is_refused"] = True
                    await self._answer_at_once(request, receive, send)

    async def _answer_at_once(self, request: HttpRequest, receive: Any, send: Any) -> None:
        """Answer in the event loop, as the probe and `games.pages.faults` can, with no database."""
        await self.deliver(Context().run(self.get_response, request), receive, send)

    async def _serve(self, request: HttpRequest, weight: int, receive: Any, send: Any) -> None:
        budget = _budget(request)
        async with clients.share_of(request, budget).turn(weight) as turn:
            with priority.urgent() if budget == "moves" else nullcontext():
                patience = priority.LONG_PATIENCE if turn.payer.is_heavy else priority.USUAL_PATIENCE
                pace = (
                    priority.giving_way(time.monotonic(), patience) if budget == "requests" else nullcontext()
                )
                # A new context, since a request leaves its language behind.
                response = await asyncio.get_running_loop().run_in_executor(
                    self._threads[budget], Context().run, self._run, request, pace, turn.cpu
                )
            if budget != "files":
                clients.note(request, getattr(request, "account_id", None))
                turn.payer = clients.share_of(request, budget)
            await self.deliver(response, receive, send)

    def _run(
        self, request: HttpRequest, pace: AbstractContextManager[None], cpu: shares.CpuTime
    ) -> HttpResponseBase:
        with cpu, pace:
            return self.respond(request)


def _arrival(request: HttpRequest) -> AbstractContextManager[None]:
    move = request.method == "POST" and _MOVE.fullmatch(request.path_info)
    return arrivals.in_line(int(move[1])) if move and clients.is_known(request) else nullcontext()


def _budget(request: HttpRequest) -> str:
    path = request.path_info
    if request.method == "POST" and _MOVE.fullmatch(path):
        return "moves"
    return "files" if path == "/readyz" or path.startswith(settings.STATIC_URL) else "requests"
