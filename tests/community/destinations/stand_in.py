"""A server on loopback in place of a messenger or a program."""

import json
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.community.destinations import formats

SECRET = "s3cretS3cretS3cretS3cret"
HANDLES = {
    "discord": "123456789012345678",
    "slack": "U012AB3CD",
    "telegram": "ben_plays",
    "matrix": "@ben:example.org",
}


class Call(NamedTuple):
    method: str
    path: str
    query: str
    headers: dict
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in, (path, _mark, query) = self.server.stand_in, self.path.partition("?")
        body = self.rfile.read(int(self.headers["Content-Length"]))
        stand_in.calls.append(Call(self.command, path, query, dict(self.headers), body))
        with suppress(OSError):
            if callable(stand_in.answer):
                stand_in.answer(self)
            else:
                self.reply(*stand_in.answer)

    do_PUT = do_POST

    def reply(self, status, body=b"", headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def silence(handler):
    """Answers nothing at all."""
    handler.server.stand_in.released.wait(30)


class StandIn:
    def __init__(self, service="webhook", certificate=None):
        self.service, self.calls, self.released, self._read = service, [], threading.Event(), 0
        self.recover()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        if certificate:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(certificate)
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def recover(self):
        self.answer = formats.SUCCESSES.get(self.service, (204,))

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def address(self):
        """What a player gives for it."""
        given = {
            "discord": {"url": f"{self.url}/api/webhooks/42/{SECRET}"},
            "slack": {"url": f"{self.url}/services/T1/B2/{SECRET}"},
            "telegram": {"url": self.url, "token": f"42:{SECRET}", "chat": "-4711"},
            "matrix": {"url": self.url, "token": SECRET, "chat": "!room:example.org"},
            "ntfy": {"url": f"{self.url}/our-cards", "token": SECRET},
        }
        return given[self.service] | {"service": self.service}

    def new_calls(self):
        new = self.calls[self._read :]
        self._read += len(new)
        return new

    def messages(self):
        """Those since the last look, as a reader of the chat sees them."""
        return [formats.read(self.service, call) for call in self.new_calls()]

    def lines(self):
        """Their lines, without the links."""
        return [line.rpartition(" ")[0] for message in self.messages() for line in message.lines]

    def events(self, secret):
        """Those since the last look. Signatures are checked, but not their age: tests move the clock."""
        calls = self.new_calls()
        for call in calls:
            sent = datetime.fromtimestamp(int(call.headers["webhook-timestamp"]), UTC)
            signature = Webhook(secret).sign(call.headers["webhook-id"], sent, call.body)
            assert call.headers["webhook-signature"] == signature
        return [json.loads(call.body) for call in calls]
