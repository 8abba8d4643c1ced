"""Django's ASGI handler, for a site whose views and middleware are all synchronous.

Django's own starts a thread and a connection to the database for each request, and changes threads for each
middleware that can run both ways. Here a request is one call in a thread of the caller's choice.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core import signals
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import connections
from django.http import FileResponse, HttpResponseBase
from django.urls import set_script_prefix

from madsite.runtime.database import disk


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    def respond(self, request: Any) -> HttpResponseBase:
        """Answer a request from its start to its end, at which its connection goes back to the pool."""
        set_script_prefix(get_script_prefix(request.scope))
        signals.request_started.send(sender=type(self), scope=request.scope)
        disk.close_during_fault()
        response = self.get_response(request)
        try:
            if isinstance(response, FileResponse):
                # These are static files, which are small.
                response.block_size = self.chunk_size
                response.streaming_content = _whole(b"".join(response))
        finally:
            response.close()
        return response

    async def deliver(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Send a response. One that is made while it is sent gets a thread, and ends if its client leaves."""
        if isinstance(response, FileResponse) or not response.streaming:
            await self.send_response(response, send)
            # It is part of a cycle, and its content would wait for a full collection.
            vars(response).clear()
            return
        async with ThreadSensitiveContext():
            tasks = [asyncio.ensure_future(each) for each in (self.send_response(response, send), receive())]
            try:
                for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                    task.result()
            finally:
                for task in tasks:
                    task.cancel()
                await sync_to_async(connections.close_all)()


async def _whole(content: bytes) -> AsyncIterator[bytes]:
    yield content
