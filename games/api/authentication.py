from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from accounts.models import ApiToken, User
from games.problems import Problem


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, None] | None:
        # Other schemes belong to somebody else, such as a proxy that asks for a password.
        header = request.headers.get("Authorization", "")
        if not header.lower().startswith("bearer"):
            return None
        if user := ApiToken.bearer(header):
            return user, None
        raise Problem("bad_token")


class LoginAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        try:
            # Django's own request leaves a JSON body unread, for `Endpoint.body`.
            super().enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied as error:
            raise Problem("csrf_failed") from error
