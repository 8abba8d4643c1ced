"""Who sends a request: a token, or the site's own login."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from accounts.models import ApiToken, Scope, User
from games.problems import Problem
from games.services import hooks


def valid_token(secret: str) -> ApiToken:
    """The token of an active account, with its use noted. Else it raises a `Problem`."""
    token = ApiToken.find(secret)
    if token and token.secret_expires and token.secret_expires <= timezone.now():
        raise Problem("token_expired")
    return still_valid(token)


def still_valid(token: ApiToken | None) -> ApiToken:
    """`valid_token` for a row, whatever has become of its secret."""
    if not token:
        raise Problem("bad_token")
    if not token.user.is_active:
        hooks.check_account(token.user_id)
        raise Problem("bad_token", _("This account is suspended."))
    if token.has_expired:
        raise Problem("token_expired")
    if not token.scope:
        text = _("This token only says who its player is. Ask for the scope “notices”, “read” or “play”.")
        raise Problem("insufficient_scope", text)
    token.note_use()
    return token


def scope_of(token: object) -> Scope:
    """What a caller may do. The site's login, which has no token, may do everything."""
    return Scope(token.scope) if isinstance(token, ApiToken) else Scope.PLAY


def require_scope(held: Scope, needed: Scope) -> None:
    if held.includes(needed):
        return
    if held == Scope.READ:
        raise Problem("read_only")
    text = _("That needs a token with the scope “%(needed)s”. This one has only “%(held)s”.")
    raise Problem("insufficient_scope", text % {"needed": needed.value, "held": held.value})


def is_own_origin(request: HttpRequest) -> bool:
    """False if a script of another site makes the request. Browsers may send our cookies with that too."""
    origin = request.headers.get("Origin")
    try:
        host = request.get_host()
        return origin in (None, settings.SITE_URL) or urlsplit(origin).netloc == host
    except (DisallowedHost, ValueError):
        return False


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        # Other schemes belong to somebody else, such as a proxy that asks for a password.
        header = request.headers.get("Authorization", "")
        if not header.lower().startswith("bearer"):
            return None
        token = valid_token(ApiToken.in_header(header))
        return token.user, token


class LoginAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[User, None] | None:
        # Another site's page couldn't read the answer, but even a look starts a clock. CSRF guards the rest.
        if request.method in SAFE_METHODS and not is_own_origin(request._request):
            return None
        found = super().authenticate(request)
        if not found:
            hooks.check_login(request._request)
        return found

    def enforce_csrf(self, request: Request) -> None:
        try:
            # Django's own request leaves a JSON body unread, for `Call.body`.
            super().enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied as error:
            raise Problem("csrf_failed") from error
