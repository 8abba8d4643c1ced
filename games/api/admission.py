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
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase

from games.api import clients
from madsite.runtime import priority, shares
from madsite.runtime.web.handler import Handler

THREADS = {"moves": 4, "files": 8, "requests": 16}
"""The most for each budget. They are started as they are needed, and on SQLite keep their connections."""
BYTES_A_REQUEST = 64 * 1024
"""A larger body counts as several requests in flight."""

_MOVE = re.compile(r"/api/v1/games/\d+/(moves|resign)/")
_PROBES = ("/healthz", "/readyz")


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
            try:
                await self._serve(request, weight, receive, send)
            except shares.Busy:
                # `games.pages.faults` answers, before any middleware that needs the database.
                vars(request)["is_refused"] = True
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
                response, turn.seconds = await asyncio.get_running_loop().run_in_executor(
                    self._threads[budget], Context().run, self._run, request, pace
                )
            if budget != "files":
                clients.note(request, getattr(request, "account_id", None))
                turn.payer = clients.share_of(request, budget)
            await self.deliver(response, receive, send)

    def _run(
        self, request: HttpRequest, pace: AbstractContextManager[None]
    ) -> tuple[HttpResponseBase, float]:
        began = time.thread_time()
        with pace:
            return self.respond(request), time.thread_time() - began


def _budget(request: HttpRequest) -> str:
    path = request.path_info
    if request.method == "POST" and _MOVE.fullmatch(path):
        return "moves"
    return "files" if path in _PROBES or path.startswith(settings.STATIC_URL) else "requests"
