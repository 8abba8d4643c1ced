"""What holds for every page: the size of its request, and the scripts that it may run."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

Handler = Callable[[HttpRequest], HttpResponseBase]

API = "/api/"
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    """Let no script run but the site's own files. That is a second defence for what players write."""

    def add_policy(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return add_policy


def largest_body(path: str) -> int:
    return settings.MAX_MESSAGE_BYTES if path.startswith(API) else settings.MAX_FORM_BYTES


def refuse_large_forms(get_response: Handler) -> Handler:
    """Answer 413 to a form that the server has cut short. The API refuses in JSON by itself."""

    def refuse(request: HttpRequest) -> HttpResponseBase:
        length, most = request.headers.get("Content-Length", ""), largest_body(request.path)
        if length.isdecimal() and int(length) > most and not request.path.startswith(API):
            return render(request, "413.html", {"most": most}, status=413)
        return get_response(request)

    return refuse
