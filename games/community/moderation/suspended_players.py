"""Telling a suspended player why they can't get in: at sign-in, on pages and in the API."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from games.community.moderation.models import Suspension
from games.problems import Problem
from madsite.runtime.web.middleware import Handler


def of_account(user_id: int) -> Suspension | None:
    return Suspension.objects.select_related("user").filter(user=user_id, user__is_active=False).first()


def of_login(request: HttpRequest) -> Suspension | None:
    """Return the suspension of the session's account, whom Django takes for a visitor."""
    user_id = request.session.get(auth.SESSION_KEY)
    suspension = of_account(int(user_id)) if user_id else None
    proof = request.session.get(auth.HASH_SESSION_KEY, "")
    # A login from before a change of password proves nothing.
    if suspension and constant_time_compare(proof, suspension.user.get_session_auth_hash()):
        return suspension
    return None


def check_account(user_id: int) -> None:
    _refuse(of_account(user_id))


def check_login(request: HttpRequest) -> None:
    _refuse(of_login(request))


def _refuse(suspension: Suspension | None) -> None:
    if suspension:
        with translation.override(suspension.user.language or translation.get_language()):
            text = _("This account is suspended. The reason: %(reason)s")
            raise Problem("suspended", text % {"reason": suspension.reason})


def middleware(get_response: Handler) -> Handler:
    """Show a suspended player the reason in place of the login page. Public pages stay open."""

    def explain(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        to_login = response.status_code == 302 and response["Location"].startswith(reverse("account_login"))
        suspension = of_login(request) if to_login else None
        if suspension:
            response = render(request, "moderation/suspended.html", {"suspension": suspension}, status=403)
            response.headers["Cache-Control"] = "no-store"
        return response

    return explain
