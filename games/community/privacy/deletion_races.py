"""Requests that are under way while an account is deleted.

Any statement of any route can miss the row, so the errors are read afterwards, in one place.
"""

from typing import Any

from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, IntegrityError, OperationalError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from accounts.models import User
from games.api import responses
from games.problems import Problem

DEADLOCK = "40P01"


def _is_gone(user: object) -> bool:
    if not isinstance(user, User):
        return False
    try:
        # On PostgreSQL the lock waits for a deletion that hasn't been committed yet.
        with transaction.atomic():
            return not User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()
    except DatabaseError:
        return False


def _may_come_from_a_deletion(error: Exception) -> bool:
    """Whether to look for a deletion. Asking a full, locked or dead database again would only cost time."""
    if isinstance(error, OperationalError):
        return getattr(error.__cause__, "sqlstate", None) == DEADLOCK
    return not isinstance(error, Problem | APIException | Http404 | PermissionDenied)


def _misses_a_row(error: Exception) -> bool:
    """Whether a row is gone that was there a moment ago, such as that of a player found by name."""
    return isinstance(error, IntegrityError) and "foreign key constraint" in str(error).lower()


def handle_exception(error: Exception, context: dict[str, Any]) -> Response:
    """Answer an error in the API, as a lost login or `not_found` if a deletion caused it."""
    player = getattr(context["view"], "player", None)
    if isinstance(error, Problem) and error.status in (403, 404, 409):
        # A player who has just lost their seats is refused for that. Refusals are common, so no lock.
        gone = player is not None and not User.objects.filter(pk=player.pk).exists()
    else:
        gone = _may_come_from_a_deletion(error) and _is_gone(player)
    if gone:
        error = Problem("bad_token" if context["request"].auth else "not_authenticated")
    elif _misses_a_row(error):
        error = Problem("not_found")
    return responses.handle_exception(error, context)


class Middleware(MiddlewareMixin):
    """Does for pages what `handle_exception` does for the API."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if _may_come_from_a_deletion(error) and _is_gone(request.user):
            auth.logout(request)
            return redirect("account_login")
        return render(request, "404.html", status=404) if _misses_a_row(error) else None
