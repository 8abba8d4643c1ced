"""Middleware by which a failed request says why, under /api/ in JSON, even if it never got to its view."""

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

from games.api.responses import encode
from games.problems import Problem
from madsite.runtime.web.middleware import API, Handler


def middleware(get_response: Handler) -> Handler:
    """Name a request's fault. It goes before the sessions, which answer a failed write with a 400."""

    def name_the_cause(request: HttpRequest) -> HttpResponseBase:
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
