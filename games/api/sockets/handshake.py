"""Who is at the other end of a socket."""

from datetime import datetime
from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.handlers.asgi import ASGIRequest
from django.db.models import QuerySet, Subquery
from django.http import HttpRequest
from django.utils import timezone

from accounts.logins import SessionStore, user_of
from accounts.models import ApiToken, Scope, User
from games.api.authentication import is_own_origin, scope_of, still_valid, valid_token
from games.problems import Problem
from games.services import hooks
from madsite.runtime.database.statements import prepared

SUBPROTOCOL = "madsite.v1"
TOKEN_PREFIX = "bearer."
"""A browser can set no header on a socket, so it offers its token as a second subprotocol."""


def as_request(scope: dict[str, Any]) -> HttpRequest:
    return ASGIRequest(scope | {"method": "GET"}, BytesIO())


class Credentials(NamedTuple):
    user: User
    scope: Scope = Scope.PLAY
    expires: datetime | None = None


def credentials(request: HttpRequest) -> Credentials:
    """They are read anew each time, so that a logout ends a socket."""
    if "accepted_login" in vars(request) and (visitor := logged_in(request)):
        # Its headers have been checked, and can't change.
        return Credentials(visitor)
    if secret := _token(request):
        token = _valid_token(request, secret)
        return Credentials(token.user, scope_of(token), token.expires)
    if is_own_origin(request):
        if visitor := logged_in(request):
            return Credentials(visitor)
        hooks.check_login(request)
    raise Problem("not_authenticated")


def why_unwelcome(request: HttpRequest, player: User, problem: Problem) -> str:
    """The ending for a socket of `player` whose token or login no longer counts."""
    account = User.objects.filter(pk=player.pk).first()
    if not account:
        return "account_deleted"
    if not account.is_active:
        return "suspended"
    if problem.code == "token_expired":
        return problem.code
    return "revoked" if _token(request) else "logged_out"


def _valid_token(request: HttpRequest, secret: str) -> ApiToken:
    """An app's access token only opens the socket, which then lasts as long as the player's consent."""
    if "accepted_grant" in vars(request):
        return still_valid(ApiToken.find_again(vars(request)["accepted_grant"]))
    token = valid_token(secret)
    if token.app_id:
        vars(request)["accepted_grant"] = token.pk
    return token


def _token(request: HttpRequest) -> str:
    offered = (each.strip() for each in request.headers.get("Sec-WebSocket-Protocol", "").split(","))
    in_subprotocol = (each.removeprefix(TOKEN_PREFIX) for each in offered if each.startswith(TOKEN_PREFIX))
    return ApiToken.in_header(request.headers.get("Authorization", "")) or next(in_subprotocol, "")


class _Accepted(NamedTuple):
    """What Django went by when it last accepted the login. Asking it again costs half a move."""

    session_data: str
    user: User


def logged_in(request: HttpRequest) -> User | None:
    """The account whose login the request's cookie stands for now. Only its language is read anew."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    before: _Accepted | None = vars(request).pop("accepted_login", None)
    rows = _login(key, before.user.pk if before else 0)
    data, expires, password, language = rows[0] if rows else (None, None, None, "")
    valid = expires and expires > timezone.now()
    if before and valid and (data, password) == (before.session_data, before.user.password):
        user: object = before.user
        before.user.language = language
    else:
        request.session = SessionStore(key)
        user = user_of(request)
    if not isinstance(user, User):
        return None
    if data:
        vars(request)["accepted_login"] = _Accepted(data, user)
    return user


@prepared
def _login(key: str, user_id: int) -> QuerySet[Session, tuple[Any, ...]]:
    account = User.objects.filter(pk=user_id, is_active=True)
    of_account = [Subquery(account.values(name)) for name in ("password", "language")]
    return Session.objects.filter(pk=key).values_list("session_data", "expire_date", *of_account)
