"""The moves that a page sends, by socket or by HTTP, and what the server answers."""

import json
from dataclasses import dataclass


@dataclass
class Sent:
    way: str
    key: str
    move: dict
    status: int | None = None
    """That of the answer, once it has come."""


class Traffic:
    """Make it before the page opens, and call `watch_requests` after."""

    def __init__(self, page):
        self.sent = []
        self._page, self._by_id, self._by_request = page, {}, None
        page.on("websocket", self._watch_socket)

    def watch_requests(self):
        """Not from the start, since Playwright would pass on each file that the page loads."""
        if self._by_request is None:
            self._by_request = {}
            self._page.on("request", self._note_request)
            self._page.on("response", self._note_response)

    def _watch_socket(self, socket):
        socket.on("framesent", self._note_message)
        socket.on("framereceived", self._note_message)

    def _note_message(self, text):
        message = json.loads(text)
        if message["type"] == "move":
            self.sent.append(Sent("socket", message["key"], message["move"]))
            self._by_id[message["id"]] = self.sent[-1]
        elif message["type"] in ("accepted", "problem") and message["id"] in self._by_id:
            self._by_id.pop(message["id"]).status = message.get("status", 200)

    def _note_request(self, request):
        if request.url.endswith("/moves/"):
            self.sent.append(Sent("http", request.headers["idempotency-key"], request.post_data_json))
            self._by_request[request] = self.sent[-1]

    def _note_response(self, response):
        if response.request in self._by_request:
            self._by_request.pop(response.request).status = response.status
