"""Who is at the other end of a socket."""

from importlib import import_module
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from accounts.models import ApiToken, User
from games.problems import Problem


def as_request(scope: dict[str, Any]) -> HttpRequest:
    return ASGIRequest(scope | {"method": "GET"}, BytesIO())


def is_own_origin(request: HttpRequest) -> bool:
    """Browsers always name the page that opens a socket, and send our cookies whichever page it is."""
    origin = request.headers.get("Origin")
    try:
        host = request.get_host()
        return origin in (None, settings.SITE_URL) or urlsplit(origin).netloc == host
    except (DisallowedHost, ValueError):
        return False


def identify(request: HttpRequest) -> User:
    """Asks the database each time, so that a logout or a revoked token also ends a socket."""
    if user := ApiToken.bearer(request.headers.get("Authorization", "")):
        return user
    sessions = import_module(settings.SESSION_ENGINE)
    request.session = sessions.SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    visitor = auth.get_user(request)
    if not isinstance(visitor, User):
        raise Problem("not_authenticated")
    return visitor
