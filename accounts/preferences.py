"""Answering each player in their own language and time zone."""

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone, translation

from accounts.models import User
from madsite.runtime.web.middleware import Handler


def language_of(user: User, request: HttpRequest) -> str:
    return user.language or translation.get_language_from_request(request)


def usual_language(user: User) -> str:
    """Return the player's language where no request of theirs tells it, or an empty string."""
    chosen = getattr(user, "notice_preferences", None)
    return user.language or (chosen.browser_language if chosen else "")


def middleware(get_response: Handler) -> Handler:
    def apply_preferences(request: HttpRequest) -> HttpResponseBase:
        user = request.user
        if not isinstance(user, User):
            return get_response(request)
        request.account_id = user.pk  # type: ignore[attr-defined]
        request.LANGUAGE_CODE = language_of(user, request)
        translation.activate(request.LANGUAGE_CODE)
        with timezone.override(user.time_zone):
            return get_response(request)

    return apply_preferences
