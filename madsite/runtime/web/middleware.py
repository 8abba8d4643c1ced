"""What holds for every page: the scripts that it may run, the size of its request, HTTPS and gzip."""

import re
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.middleware.gzip import GZipMiddleware
from django.shortcuts import render

from madsite.runtime.environment import LOOPBACK_HOSTS

Handler = Callable[[HttpRequest], HttpResponseBase]

API = "/api/"
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_TEXT = re.compile(r"text/|[^;]*(json|javascript|xml)")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def content_security_policy(get_response: Handler) -> Handler:
    """Let no script run but the site's own files. That is a second defence for what players write."""

    def add_policy(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return add_policy


def largest_body(path: str) -> int:
    """Return how many bytes a request to this address may send. A whole variant is more than a message."""
    is_message = path.startswith(API) and not path.startswith(f"{API}v1/me/variants/")
    return settings.MAX_MESSAGE_BYTES if is_message else settings.MAX_FORM_BYTES


def refuse_large_forms(get_response: Handler) -> Handler:
    """Answer 413 to a form that the server has cut short. The API refuses in JSON by itself."""

    def refuse(request: HttpRequest) -> HttpResponseBase:
        length, most = request.headers.get("Content-Length", ""), largest_body(request.path)
        if length.isdecimal() and int(length) > most and not request.path.startswith(API):
            return render(request, "413.html", {"most": most}, status=413)
        return get_response(request)

    return refuse


def as_visited(get_response: Handler) -> Handler:
    """Note whether the visitor came by HTTPS, for Django's redirect, which comes next.

    The proxy ends HTTPS, so only it can tell. If none does, that means yes, or the redirect would never end.
    """
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def mark(request: HttpRequest) -> HttpResponseBase:
        request.META["VISITED_BY"] = "http" if _outermost_proxy_says(request) == "http" else "https"
        return get_response(request)

    return mark


def plain_on_loopback(get_response: Handler) -> Handler:
    """Count a browser on the server itself as plain HTTP, so that its forms work. Goes after the redirect."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def unmark(request: HttpRequest) -> HttpResponseBase:
        host = split_domain_port(request.META.get("HTTP_HOST", ""))[0].strip("[]")
        if host in LOOPBACK_HOSTS and "HTTP_X_FORWARDED_FOR" not in request.META:
            del request.META["VISITED_BY"]
        return get_response(request)

    return unmark


def _outermost_proxy_says(request: HttpRequest) -> str:
    """Return the scheme that the outermost proxy names.

    An inner one's is about the way from the outer one.
    """
    words: list[str] = request.META.get("HTTP_X_FORWARDED_PROTO", "").split(",")
    return words[-settings.PROXIES].strip().lower() if 0 < settings.PROXIES <= len(words) else ""


class Compression(GZipMiddleware):
    """Compresses text, but no page that can echo a form or a query. The API echoes no query.

    The size of an answer can betray a secret that stands beside text of an attacker's choice (BREACH). Django
    pads each answer at random and masks the CSRF token anew, which slows that attack but doesn't end it.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        kind = response.get("Content-Type", "")
        if (
            isinstance(response, HttpResponse)
            and (request.method, response.status_code) == ("GET", 200)
            and _TEXT.match(kind)
            and not (request.GET and kind.startswith("text/html"))
            and _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", ""))
        ):
            return super().process_response(request, response)
        return response
