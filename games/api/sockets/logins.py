"""The site's login behind a socket, which is checked anew with each message."""

from typing import NamedTuple

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from madsite.runtime.database.statements import prepared


class _Accepted(NamedTuple):
    """What Django went by when it last accepted the login. Asking it again costs half a move."""

    session_data: str
    user_id: int
    password: str


def logged_in(request: HttpRequest) -> User | None:
    """The account whose login the request's cookie stands for now."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    data = next((row.session_data for row in _session(key) if row.expire_date > timezone.now()), None)
    before: _Accepted | None = vars(request).pop("accepted_login", None)
    user = next(iter(_active_user(before.user_id)), None) if before else None
    if not (data and user and before == (data, user.pk, user.password)):
        request.session = SessionStore(key)
        visitor = auth.get_user(request)
        user = visitor if isinstance(visitor, User) else None
    if data and user:
        vars(request)["accepted_login"] = _Accepted(data, user.pk, user.password)
    return user


@prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


@prepared
def _active_user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id, is_active=True)
