"""Gzip for pages and the API's answers."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_TEXT = re.compile(r"text/|[^;]*(json|javascript|xml)")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


class Middleware(GZipMiddleware):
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
