"""Gzip with no build step: static files once each, and other answers as they are made."""

import gzip
import re

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from madsite.runtime.web.middleware import Handler

_TEXT = re.compile(r"text/|[^;]*(json|javascript|xml)")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")


def static_files(whitenoise: Handler) -> Handler:
    """Goes straight before WhiteNoise, which compresses only what `collectstatic` has prepared."""
    packed: dict[str, tuple[str, bytes]] = {}

    def serve(request: HttpRequest) -> HttpResponseBase:
        # A compressed file has the weak form of its ETag, which WhiteNoise wouldn't know again.
        known = request.META.get("HTTP_IF_NONE_MATCH", "")
        if known:
            request.META["HTTP_IF_NONE_MATCH"] = known.removeprefix("W/")
        response = whitenoise(request)
        if not isinstance(response, FileResponse) or "ETag" not in response:
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        etag = response["ETag"]
        if response.status_code == 304 and known:
            response["ETag"] = known
        if not _may_pack(request, response):
            return response
        if packed.get(request.path, ("",))[0] != etag:
            packed[request.path] = etag, gzip.compress(response.getvalue(), mtime=0)
        body = packed[request.path][1]
        response.streaming_content = [body]
        response["ETag"], response["Content-Encoding"] = f"W/{etag}", "gzip"
        response["Content-Length"] = len(body)
        return response

    return serve


class Answers(GZipMiddleware):
    """The size of an answer can betray a secret that stands beside text of an attacker's choice (BREACH).

    Django pads each answer at random and masks the CSRF token anew, which slows that attack but doesn't end
    it. So a page that can echo its input, from a form or a query, is sent as it is. The API echoes no query.
    """

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        echoes = bool(request.GET) and response.get("Content-Type", "").startswith("text/html")
        if isinstance(response, HttpResponse) and not echoes and _may_pack(request, response):
            return super().process_response(request, response)
        return response


def _may_pack(request: HttpRequest, response: HttpResponseBase) -> bool:
    return bool(
        request.method == "GET"
        and response.status_code == 200
        and "Content-Encoding" not in response
        and _TEXT.match(response.get("Content-Type", ""))
        and _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", ""))
    )
