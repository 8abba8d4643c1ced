"""Who is at the other end of a socket."""

from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from accounts.models import ApiToken, User
from games.api.authentication import is_own_origin, may_play, valid_token
from games.api.sockets import logins
from games.problems import Problem
from games.services import hooks

SUBPROTOCOL = "madsite.v1"
TOKEN_PREFIX = "bearer."
"""A browser can set no header on a socket, so it offers its token as a second subprotocol."""


def as_request(scope: dict[str, Any]) -> HttpRequest:
    return ASGIRequest(scope | {"method": "GET"}, BytesIO())


def credentials(request: HttpRequest) -> tuple[User, bool]:
    """The account, and whether it may play. It is read anew each time, so that a logout ends a socket."""
    if secret := _token(request):
        token = valid_token(secret)
        return token.user, may_play(token)
    if is_own_origin(request):
        if visitor := logins.logged_in(request):
            return visitor, True
        hooks.check_login(request)
    raise Problem("not_authenticated")


def why_unwelcome(request: HttpRequest, player: User) -> str:
    """The ending for a socket of `player` whose token or login no longer counts."""
    account = User.objects.filter(pk=player.pk).first()
    if not account:
        return "account_deleted"
    if not account.is_active:
        return "suspended"
    return "revoked" if _token(request) else "logged_out"


def _token(request: HttpRequest) -> str:
    offered = (each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(","))
    in_subprotocol = (each.removeprefix(TOKEN_PREFIX) for each in offered if each.startswith(TOKEN_PREFIX))
    return ApiToken.in_header(request.headers.get("Authorization", "")) or next(in_subprotocol, "")
