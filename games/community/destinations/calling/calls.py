"""One request to an address that a player gave. It uses no database, so any thread can make it."""

import os
import socket
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import requests
from apprise.utils import http
from django.conf import settings

from games.community.destinations.calling import addresses
from games.community.notices.models import Failure

MOST_BYTES = 16 * 1024
"""Of an answer. The rest isn't read."""
MOST_IPS = 2
"""Of a name. Each that stays silent takes its share of the time."""


class Request(NamedTuple):
    url: str
    body: bytes
    """JSON."""
    headers: Mapping[str, str] = {}
    method: str = "POST"


class Answer(NamedTuple):
    failure: Failure | None
    seconds: float = 0
    status: int = 0
    """0 if there was no answer."""
    body: bytes = b""
    retry_after: str = ""


class _Policy(http.HTTPPolicy):
    def __init__(self, *, https: bool) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._https = https

    def resolve(self, host: str, port: int) -> list[Any]:
        """Look the name up in the call's thread. In Apprise's pool, eight slow names fail all others."""
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        may_connect = partial(addresses.may_connect, https=self._https, allowed=settings.PRIVATE_NETWORKS)
        if not (passed := [each for each in found if may_connect(str(each[4][0]))]):
            raise http.AppriseAddressRefused("The name has no address that may be called.")
        return passed[:MOST_IPS]


class _Session(http.HTTPPolicySession):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """See no redirect. With `allow_redirects=False`, requests would still read its whole body."""
        return


def send(request: Request) -> Answer:
    """Make the request, if its address passes the check as the connection is opened."""
    started, seconds = time.monotonic(), settings.CALL_SECONDS
    policy = _Policy(https=request.url.startswith("https:"))
    headers = {"Content-Type": "application/json", "User-Agent": "madsite", "Accept-Encoding": "identity"}
    try:
        with (
            _Session(policy) as session,  # type: ignore[no-untyped-call]
            http.track_connections(http.ConnectionTracker(), started + seconds),
            session.request(
                request.method,
                request.url,
                data=request.body,
                headers={**headers, **request.headers},
                timeout=(seconds / MOST_IPS, seconds),
                verify=os.environ.get("SSL_CERT_FILE") or True,
                stream=True,
            ) as response,
        ):
            body, status = _beginning(response), response.status_code
            retry_after = response.headers.get("Retry-After", "")
    except (requests.RequestException, ValueError) as error:
        # An error's text holds the address, so only its kind is kept.
        taken = time.monotonic() - started
        return Answer(Failure.NO_ANSWER if taken >= seconds else _of_error(error), taken)
    return Answer(_of_status(status, retry_after), time.monotonic() - started, status, body, retry_after)


def _beginning(response: requests.Response) -> bytes:
    """Return what there is of the body. The status counts even if that breaks off."""
    body = b""
    with suppress(requests.RequestException):
        for chunk in response.iter_content(MOST_BYTES):
            body += chunk
            if len(body) >= MOST_BYTES:
                break
    return body[:MOST_BYTES]


def _of_error(error: Exception) -> Failure:
    if isinstance(error, requests.exceptions.SSLError):
        return Failure.BAD_CERTIFICATE
    if isinstance(error, requests.ConnectionError) and http.refused_by_policy(error):
        return Failure.NOT_PUBLIC
    return Failure.NO_ANSWER if isinstance(error, requests.ReadTimeout) else Failure.NO_CONNECTION


def _of_status(status: int, retry_after: str) -> Failure | None:
    if status in (408, 425, 429) or (retry_after and status >= 400):
        return Failure.BUSY
    return {2: None, 3: Failure.REDIRECT, 4: Failure.REFUSED}.get(status // 100, Failure.SERVER_ERROR)
