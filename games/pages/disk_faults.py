"""A request that failed because the database can't be written says so, wherever it failed."""

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string

from games.api.responses import encode
from games.problems import Problem
from madsite.middleware import API, Handler


def middleware(get_response: Handler) -> Handler:
    """Goes before the sessions, which answer a failed write with a 400."""

    def name_the_cause(request: HttpRequest) -> HttpResponseBase:
        connection.met_fault = None  # type: ignore[attr-defined]
        response = get_response(request)
        fault = connection.met_fault  # type: ignore[attr-defined]
        if not fault or response.status_code not in (400, 500):
            return response
        problem = Problem(fault)
        if request.path.startswith(API):
            body, kind = encode(problem.as_json()), "application/problem+json"
        else:
            # Without the request, whose user may be impossible to load.
            body, kind = render_to_string("503.html", {"cause": problem.text}).encode(), None
        return HttpResponse(body, kind, problem.status, headers={"Cache-Control": "no-store"})

    return name_the_cause
