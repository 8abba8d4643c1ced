"""Whose share a request or handshake waits in. That is decided before its credentials are checked.

Credentials that have been accepted before stand for their account, and any others for the sender's address.
"""

from collections import OrderedDict

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, PermissionDenied
from django.http import HttpRequest

from games.services import limits
from madsite.runtime import shares

MOST_KNOWN = 20_000

_accounts: OrderedDict[int, int] = OrderedDict()


def share_of(request: HttpRequest, budget: str) -> shares.Share:
    return shares.of(_accounts.get(_credentials(request)) or _address(request), budget)


def is_known(request: HttpRequest) -> bool:
    return _credentials(request) in _accounts


def note(request: HttpRequest, user_id: int | None) -> None:
    """Note whose the request's credentials have turned out to be."""
    key = _credentials(request)
    _accounts.pop(key, None)
    if user_id and key:
        _accounts[key] = user_id
    if len(_accounts) > MOST_KNOWN:
        _accounts.popitem(last=False)


def _credentials(request: HttpRequest) -> int:
    headers = map(request.META.get, ("HTTP_AUTHORIZATION", "HTTP_SEC_WEBSOCKET_PROTOCOL"))
    sent = (request.COOKIES.get(settings.SESSION_COOKIE_NAME), *headers)
    return hash(sent) if any(sent) else 0


def _address(request: HttpRequest) -> str:
    try:
        return limits.network(request)
    except (PermissionDenied, ImproperlyConfigured, ValueError):
        return "unknown"
