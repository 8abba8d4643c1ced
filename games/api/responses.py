"""Answers are JSON, and errors are problem+json, whatever went wrong."""

import logging
from collections.abc import Iterable
from typing import Any

import msgspec
from django.core.exceptions import SuspiciousOperation
from django.http.multipartparser import MultiPartParserError
from rest_framework import exceptions
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games.problems import Problem
from madsite.runtime.database import disk

logger = logging.getLogger(__name__)

_CODES: dict[type[Exception], str] = {
    exceptions.NotAuthenticated: "not_authenticated",
    exceptions.MethodNotAllowed: "method_not_allowed",
    MultiPartParserError: "not_json",
    SuspiciousOperation: "bad_request",
}

encode = msgspec.json.Encoder(enc_hook=str).encode
"""Lazy translations and safe strings become plain text."""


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
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": str(problem.retry_after)}}
    return Response(
        problem.as_json(),
        status=problem.status,
        headers=headers.get(problem.status),
        content_type="application/problem+json",
    )
