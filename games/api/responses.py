"""Answers are JSON, and errors are problem+json, whatever went wrong."""

import logging
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from django.core.exceptions import SuspiciousOperation
from django.http.multipartparser import MultiPartParserError
from msgspec import UNSET, Meta, Struct
from rest_framework import exceptions
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games.engine.shapes import doc, one_of
from games.problems import STATUSES, Problem
from games.services.shapes import Maybe, Time
from madsite.runtime.database import disk

logger = logging.getLogger(__name__)

_BEARER_ERRORS = {
    "bad_token": "invalid_token",
    "token_expired": "invalid_token",
    "read_only": "insufficient_scope",
    "insufficient_scope": "insufficient_scope",
}
"""As RFC 6750 names them. They tell an OAuth library to refresh its token, or to ask for a wider scope."""
_CODES: dict[type[Exception], str] = {
    exceptions.NotAuthenticated: "not_authenticated",
    exceptions.MethodNotAllowed: "method_not_allowed",
    MultiPartParserError: "not_json",
    SuspiciousOperation: "bad_request",
}

# `str` alone would hand a safe string back as it is, again and again.
encode = msgspec.json.Encoder(enc_hook=lambda value: str.__str__(str(value))).encode
"""Encodes as JSON. Lazy translations and safe strings become plain text."""


ProblemCode = Annotated[str, one_of(STATUSES)]


class ProblemJson(Struct, kw_only=True):
    """A refusal. Nothing has changed. Go by `code`, and show `text`."""

    status: Annotated[int, Meta(ge=400, le=599)]
    title: Annotated[str, doc("The HTTP status in words.")]
    code: Annotated[ProblemCode, doc("Stable, and never translated.")]
    text: Annotated[str, doc("Plain text in your language.")]
    detail: Annotated[str, doc("The same as `text`.")]
    field: Maybe[Annotated[str, doc("The key at fault.")]] = UNSET
    retry_after: Maybe[Annotated[int, doc("With 429: the seconds to wait.")]] = UNSET
    retry_at: Maybe[Annotated[Time, doc("With `too_early`: exactly when the move is allowed.")]] = UNSET


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        return b"" if data is None else encode(data)


class AlwaysJson(BaseContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return JsonRenderer(), JsonRenderer.media_type


def as_problem(error: Exception) -> Problem:
    """What a client is told of an error. One that nobody expected is logged."""
    if isinstance(error, Problem):
        return error
    for kind, code in _CODES.items():
        if isinstance(error, kind):
            return Problem(code)
    if fault := disk.fault_behind(error):
        return Problem(fault)
    logger.error("A request failed.", exc_info=error)
    return Problem("server_error")


def handle_exception(error: Exception, context: object) -> Response:
    problem = as_problem(error)
    headers = {"Retry-After": str(problem.retry_after)} if problem.status == 429 else {}
    if problem.code in _BEARER_ERRORS:
        headers["WWW-Authenticate"] = f'Bearer error="{_BEARER_ERRORS[problem.code]}"'
    elif problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(
        problem.as_json(), status=problem.status, headers=headers, content_type="application/problem+json"
    )
