"""Reading the login of a request, with prepared queries. Django's own take as long as a move."""

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from accounts import csrf
from accounts.models import User
from madsite.runtime.database.statements import prepared


class SessionStore(db.SessionStore):
    """Its name is a part of each stored session's signature."""

    def _get_session_from_db(self) -> Session | None:
        for session in _session(self.session_key or ""):
            if session.expire_date > timezone.now():
                return session
        self._session_key = None
        return None


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: user_of(request))  # type: ignore[assignment]
        csrf.replace_lost_secret(request)


def user_of(request: HttpRequest) -> User | AnonymousUser:
    """Accept a login that is plainly valid, and leave any other to Django, which ends it."""
    session = request.session
    if session.get(auth.BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS:
        for user in _active_user(int(session.get(auth.SESSION_KEY, 0))):
            if constant_time_compare(session.get(auth.HASH_SESSION_KEY, ""), user.get_session_auth_hash()):
                return user
    return auth.get_user(request)


@prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


@prepared
def _active_user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id, is_active=True)
