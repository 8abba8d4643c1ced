"""A push service and its browsers, in place of the network."""

import base64
import io
import json
import os

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests import Response

from games.community.notices.sending import subscriptions


def encode(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Browser:
    def __init__(self, name):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = f"https://fcm.googleapis.com/fcm/send/{name}"
        self.fields = {"endpoint": self.endpoint, "p256dh": encode(point), "auth": encode(self._secret)}
        self.as_json = {
            "endpoint": self.endpoint,
            "expirationTime": None,
            "keys": {name: self.fields[name] for name in ("p256dh", "auth")},
        }
        self.answer = 201
        """What its service says: a status, or an exception to raise."""
        self.retry_after = None
        self.messages = []

    def receive(self, body):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret, version="aes128gcm")
        self.messages.append(json.loads(plain))


class PushService:
    def __init__(self):
        self.browsers = {}
        self.requests = []

    def browser(self, player=None):
        """A new browser, in which `player` has turned on push."""
        browser = Browser(len(self.browsers))
        self.browsers[browser.endpoint] = browser
        if player:
            subscriptions.subscribe(player.user, **browser.fields)
        return browser

    def answer(self, request, **options):
        self.requests.append(request)
        browser = self.browsers[request.url]
        if isinstance(browser.answer, Exception):
            raise browser.answer
        if browser.answer == 201:
            browser.receive(request.body)
        response = Response()
        response.status_code, response.raw = browser.answer, io.BytesIO()
        response.request, response.url = request, request.url
        response.headers["Location"] = "https://moved.invalid/"
        if browser.retry_after is not None:
            response.headers["Retry-After"] = browser.retry_after
        return response
