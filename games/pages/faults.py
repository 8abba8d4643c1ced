"""Middleware by which a failed request says why, under /api/ in JSON, even if it never got to its view."""

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from games.api.responses import encode
from games.problems import Problem
from madsite.runtime.web.middleware import API, Handler


def middleware(get_response: Handler) -> Handler:
    """Name a request's fault. It goes before the sessions, which answer a failed write with a 400."""

    def name_the_cause(request: HttpRequest) -> HttpResponseBase:
        if getattr(request, "is_refused", False):
            return _too_much_at_once(request)
        connection.met_fault = None  # type: ignore[attr-defined]
        response = get_response(request)
        fault = connection.met_fault  # type: ignore[attr-defined]
        if not (response.status_code == 500 or (fault and response.status_code == 400)):
            return response
        problem = Problem(fault or "server_error")
        if request.path.startswith(API) and (fault or "json" not in response.get("Content-Type", "")):
            response = HttpResponse(encode(problem.as_json()), "application/problem+json", problem.status)
        elif fault:
            # Without the request, whose user may be impossible to load.
            response = HttpResponse(render_to_string("503.html", {"cause": problem.text}), status=503)
        response["Cache-Control"] = "no-store"
        return response

    return name_the_cause


def _too_much_at_once(request: HttpRequest) -> HttpResponse:
    """Refuse what `games.api.admission` has no room for. This runs in the event loop, so with no database."""
    with translation.override(translation.get_language_from_request(request)):
        problem = Problem(
            "rate_limited", _("You have asked for too much at once. Wait a moment and try again.")
        )
        if request.path.startswith(API):
            response = HttpResponse(encode(problem.as_json()), "application/problem+json", problem.status)
        else:
            response = HttpResponse(
                render_to_string("429.html", {"cause": problem.text}), status=problem.status
            )
    response["Retry-After"], response["Cache-Control"] = problem.retry_after, "no-store"
    return response
