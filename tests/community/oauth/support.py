"""An app and a player's browser, inside pytest's process."""

import html
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from django.test import Client

from games.community.oauth import own_apps

CALLBACK = "https://app.example.org/callback"
VERIFIER = "v" * 43
DEVICE_CODE = "urn:ietf:params:oauth:grant-type:device_code"
PASSWORD = "kitchen-table-42"


def signed_in(user):
    browser = Client()
    browser.force_login(user)
    return browser


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def hidden_fields(page):
    found = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page.partition("<main>")[2])
    return {name: html.unescape(value) for name, value in found}


def consent_page(client_id, /, **changes):
    usual = {"client_id": client_id, "redirect_uri": CALLBACK, "response_type": "code", "state": "a&b"}
    pkce = {"code_challenge": create_s256_code_challenge(VERIFIER), "code_challenge_method": "S256"}
    return f"/oauth/authorize/?{urlencode(usual | pkce | {'scope': 'play'} | changes, doseq=True)}"


def error(response):
    return response.status_code, response.json().get("error")


def api(tokens, path="me/", method="GET"):
    """The status and the problem's code."""
    headers = {"Authorization": f"Bearer {tokens['access_token']}"}
    response = Client().generic(method, f"/api/v1/{path}", headers=headers)
    return response.status_code, response.json()["code"] if response.status_code >= 400 else None


class LocalApp:
    def __init__(self, owner, name="Kitchen screen", addresses=(CALLBACK,), *, confidential=False):
        self.row, secret = own_apps.register(
            owner, name, addresses, confidential=confidential, device_code=not confidential
        )
        self.id = self.row.pk
        self.credentials = {"client_id": self.id, **({"client_secret": secret} if secret else {})}

    def post(self, endpoint, **fields):
        form = urlencode(self.credentials | fields, doseq=True)
        return Client().post(f"/oauth/{endpoint}/", form, "application/x-www-form-urlencoded")

    def link(self, **changes):
        return consent_page(self.id, **changes)

    def answer(self, browser, button="allow", **changes):
        page = browser.get(self.link(**changes))
        assert page.status_code == 200, page.text
        return browser.post("/oauth/authorize/", hidden_fields(page.text) | {button: ""})

    def code(self, user, **changes):
        return query_of(self.answer(signed_in(user), **changes)["Location"])["code"]

    def redeem(self, code, **changes):
        usual = {"code": code, "code_verifier": VERIFIER, "redirect_uri": CALLBACK}
        return self.post("token", grant_type="authorization_code", **usual | changes)

    def log_in(self, user, scope="play"):
        response = self.redeem(self.code(user, scope=scope))
        assert response.status_code == 200, response.text
        return response.json()

    def refresh(self, tokens, **more):
        return self.post("token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more)

    def device(self, user=None, button="allow", scope="play"):
        """Starts a login by device code, which `user` answers."""
        device = self.post("device-code", scope=scope).json()
        if user:
            assert (
                signed_in(user).post("/device/", {"code": device["user_code"], button: ""}).status_code == 200
            )
        return device

    def poll(self, device):
        return self.post("token", grant_type=DEVICE_CODE, device_code=device["device_code"])
