"""Whether a visitor came by HTTPS. The proxy ends it, so the connection can't tell."""

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from madsite.runtime.environment import LOOPBACK_HOSTS
from madsite.runtime.web.middleware import Handler


def as_visited(get_response: Handler) -> Handler:
    """Note whether the visitor came by HTTPS, for Django's redirect, which comes next.

    If no proxy tells, it counts as HTTPS, or the redirect would go in circles.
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
