"""Authlib against a real server. It knows the site's address and its own credentials, and no other path."""

import re

import httpx
import pytest
from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.oidc.core import CodeIDToken
from authlib.oidc.discovery import OpenIDProviderMetadata
from joserfc import jwt
from joserfc.jwk import KeySet

from tests.community.oauth.support import DEVICE_CODE, VERIFIER, hidden_fields
from tests.support.site import at_once

LOOPBACK = "http://127.0.0.1:49152/callback"


@pytest.fixture
def found(site):
    return site.http.get(f"{site.url}/.well-known/openid-configuration").json()


def register(site, **terms):
    body = {"name": "Kitchen screen", "redirect_uris": ["http://127.0.0.1/callback"], **terms}
    return site.player().post("me/apps/", body).raise_for_status().json()


def library(client_id, secret=None, **options):
    session = OAuth2Session(client_id, secret, code_challenge_method="S256", **options)
    session.trust_env = False
    return session


def allow(player, address):
    """Opens the address as a browser would, and presses the button."""
    with httpx.Client(cookies={"sessionid": player.session}, trust_env=False) as browser:
        page = browser.get(address).raise_for_status()
        action = re.search(r'method="post" action="(.+?)"', page.text.partition("<main>")[2])[1]
        return browser.post(page.url.join(action), data=hidden_fields(page.text) | {"allow": ""})


def by_code(found, player, app, scope="play", **options):
    client = library(app["client_id"], app["client_secret"], scope=scope, redirect_uri=LOOPBACK, **options)
    address, state = client.create_authorization_url(
        found["authorization_endpoint"], code_verifier=VERIFIER, nonce="once", max_age=600
    )
    back = allow(player, address).headers["Location"]
    client.fetch_token(
        found["token_endpoint"], authorization_response=back, state=state, code_verifier=VERIFIER
    )
    return client


def open_socket(site, client, turn=1):
    headers = {"Authorization": f"Bearer {client.token['access_token']}"}
    socket = site.socket("me/", turn, additional_headers=headers)
    socket.until("waiting")
    return socket


@pytest.mark.parametrize("method", ["none", "client_secret_basic", "client_secret_post"])
def test_the_authorization_code_with_pkce(site, found, method):
    OpenIDProviderMetadata(found).validate()
    assert method in found["token_endpoint_auth_methods_supported"]
    ada, app = site.player(), register(site, confidential=method != "none")
    methods = {"token_endpoint_auth_method": method, "revocation_endpoint_auth_method": method}
    client = by_code(found, ada, app, "openid profile email play", **methods)
    assert client.token["scope"] == "openid profile play"

    signed = jwt.decode(
        client.token["id_token"], KeySet.import_key_set(site.http.get(found["jwks_uri"]).json())
    )
    expected = {"nonce": "once", "client_id": app["client_id"], "access_token": client.token["access_token"]}
    CodeIDToken(
        signed.claims, signed.header, {"iss": {"value": site.url}}, expected | {"max_age": 600}
    ).validate()
    about = {"sub": signed.claims["sub"], "name": ada.name, "preferred_username": ada.name}
    assert client.get(found["userinfo_endpoint"]).json() == about

    socket, first = open_socket(site, client), dict(client.token)
    client.refresh_token(found["token_endpoint"])
    assert client.post(f"{site.url}/api/v1/games/", json={"seats": 2}).status_code == 201
    socket.send(type="ping")
    assert socket.until("heartbeat", "end")["type"] == "heartbeat"

    assert client.revoke_token(found["revocation_endpoint"]).status_code == 200
    assert socket.until("end")["reason"] == "revoked"
    assert client.get(f"{site.url}/api/v1/me/").status_code == 401
    secrets = [first["access_token"], first["refresh_token"], app["client_secret"] or "no secret"]
    assert [secret for secret in secrets if secret in site.output()] == []


def test_the_device_code(site, found):
    ada, app = site.player(), register(site, device_code=True)
    client = library(app["client_id"])
    asked = {"client_id": client.client_id, "scope": "openid read"}
    waits, device = (
        client.post(found["device_authorization_endpoint"], asked, withhold_token=True).json() for _ in "12"
    )
    with pytest.raises(OAuthError, match="authorization_pending"):
        client.fetch_token(found["token_endpoint"], grant_type=DEVICE_CODE, device_code=waits["device_code"])
    allow(ada, device["verification_uri_complete"]).raise_for_status()
    client.fetch_token(found["token_endpoint"], grant_type=DEVICE_CODE, device_code=device["device_code"])
    client.refresh_token(found["token_endpoint"])
    assert client.get(f"{site.url}/api/v1/me/").json()["name"] == ada.name
    assert list(client.get(found["userinfo_endpoint"]).json()) == ["sub"]
    assert client.post(f"{site.url}/api/v1/games/", json={}).json()["code"] == "read_only"


def revoke_on_the_page(site, player, app):
    return player.submit(f"/apps/revoke/{app['client_id']}/")


def reset_the_password(site, player, app):
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True) as browser:
        page = browser.get(site.mailed_links(player)["reset"])
        new = dict.fromkeys(("password1", "password2"), "another-table-43")
        return browser.post(page.url, data=hidden_fields(page.text) | new, follow_redirects=False)


def suspend(site, player, app):
    boss, number = site.player(is_staff=True, is_superuser=True), player.number
    return boss.submit(f"/admin/moderation/do/suspend/{number}/", reason="Rude")


@pytest.mark.parametrize(
    ("end", "reason"),
    [(revoke_on_the_page, "revoked"), (reset_the_password, "revoked"), (suspend, "suspended")],
)
def test_what_ends_a_login_closes_its_sockets_at_once(site, found, end, reason):
    ada, app = site.player(email=f"{end.__name__}@example.org"), register(site)
    client = by_code(found, ada, app, "openid play")
    ada.number = client.get(found["userinfo_endpoint"]).json()["sub"]
    socket = open_socket(site, client)
    client.refresh_token(found["token_endpoint"])
    assert end(site, ada, app).status_code == 302
    # The first check by the clock would come after 10 s.
    assert socket.until("end", "heartbeat")["reason"] == reason
    assert client.get(f"{site.url}/api/v1/me/").status_code == 401
    with pytest.raises(OAuthError, match="invalid_grant"):
        client.refresh_token(found["token_endpoint"])


def test_refreshes_that_race_all_get_the_same_tokens(site, found):
    app = register(site)
    tokens = by_code(found, site.player(), app).token
    form = {
        "grant_type": "refresh_token",
        "client_id": app["client_id"],
        "refresh_token": tokens["refresh_token"],
    }
    addresses = [found["token_endpoint"].replace(site.url, site.web(turn).url) for turn in range(4)]
    answers = at_once([lambda address=address: site.http.post(address, data=form) for address in addresses])
    won = answers[0].json()
    assert [answer.json() for answer in answers] == [won] * 4
    assert library(app["client_id"], token=won).get(f"{site.url}/api/v1/me/").status_code == 200
