"""How drf-spectacular reads a route: from what its function has declared."""

import inspect
from functools import lru_cache
from types import NoneType
from typing import Any, cast

from django.urls import reverse
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse
from rest_framework.permissions import IsAuthenticated

from accounts.models import Scope
from games.api.inputs import Input, ShapedField
from games.api.responses import ProblemJson
from games.api.router import Call, Declared
from games.api.schema import names
from games.api.schema.components import Components, name_of
from games.engine import GAMES, SEATS, Json

JSON, PROBLEM = "application/json", "application/problem+json"
_IN_PATH: dict[str, Json] = {
    "game_id": {"description": "The game's `id`."},
    "seat": {"schema": {"type": "string", "enum": SEATS}},
    "day": {"schema": {"type": "string", "format": "date"}},
    **{name: {"schema": {"type": "string", "enum": list(GAMES)}} for name in ("game", "kind")},
}
_POLLING = [
    OpenApiParameter("If-None-Match", str, "header", description="The `ETag` of the answer that you have."),
    OpenApiParameter("ETag", str, "header", description="Send it back to poll cheaply.", response=[200, 304]),
]
_REFUSALS = {
    "4XX": "Refused, and nothing has changed. `code` says why. A 429 comes with `Retry-After`.",
    "5XX": "A fault of the server. A 503 says that its disk is full, read-only or failing.",
}


@lru_cache(maxsize=1)
def components_of(registry: object) -> Components:
    """Our components of the document that drf-spectacular builds with this registry of its own."""
    return Components()


class DeclaredSchema(AutoSchema):
    @property
    def _handler(self) -> Any:
        return getattr(self.view, self.method.lower())

    @property
    def _declared(self) -> Declared:
        declared: Declared = self._handler.declared
        return declared

    def get_operation(self, *values: Any, **named: Any) -> Json | None:
        operation = super().get_operation(*values, **named)
        if not operation:
            return None
        for parameter in operation.get("parameters", ()):
            if parameter["in"] == "path" and parameter["name"] in _IN_PATH:
                parameter |= _IN_PATH[parameter["name"]]
        if body := operation.get("requestBody"):
            # No body counts as `{}`, so one is required if any of its keys is.
            name = name_of(body["content"][JSON]["schema"])
            if components_of(self.registry).by_name.get(name, {}).get("required"):
                body["required"] = True
        return operation

    def get_operation_id(self) -> str:
        return names.operation_id(self.method, self._handler.__name__)

    def get_summary(self) -> str:
        return inspect.cleandoc(self._handler.__doc__).partition("\n")[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        rest = inspect.cleandoc(self._handler.__doc__).partition("\n")[2].strip()
        return "\n\n".join(filter(None, [rest, self._access()]))

    def get_tags(self) -> list[str]:
        return [self._declared.tag] if self._declared.tag else super().get_tags()

    def get_override_parameters(self) -> list[Any]:
        declared = self._declared
        headers = [
            OpenApiParameter(name, str, OpenApiParameter.HEADER, description=text)
            for name, text in declared.headers.items()
        ]
        headers += _POLLING if declared.polled else []
        return [*declared.queries, *headers]

    def get_examples(self) -> list[OpenApiExample]:
        example = self._declared.example
        return [] if example is None else [OpenApiExample("Example", example, request_only=True)]

    def get_request_serializer(self) -> Any:
        return {JSON: self._schema(self._declared.body)} if self._declared.body else None

    def get_response_serializers(self) -> Any:
        declared = self._declared
        answers: dict[object, OpenApiResponse] = {
            (code, PROBLEM): OpenApiResponse(self._schema(ProblemJson), text)
            for code, text in _REFUSALS.items()
        }
        if declared.polled:
            answers = {304: OpenApiResponse(description="Nothing has changed."), **answers}
        if declared.answer is NoneType:
            return {204: OpenApiResponse(description="Done."), **answers}
        shape = self._schema(declared.answer) if declared.media_type == JSON else {"type": "string"}
        return {(declared.status, declared.media_type): OpenApiResponse(shape, "Done."), **answers}

    def _map_serializer_field(self, field: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        if isinstance(field, ShapedField):
            shape = components_of(self.registry).schema(field.shape)
            schema = {"anyOf": [shape, {"type": "null"}]} if field.allow_null else shape
            return schema | {"description": field.help_text}
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        return schema and {key: value for key, value in schema.items() if key != "x-spec-enum-id"}

    def _access(self) -> str:
        if IsAuthenticated not in self.view.permission_classes:
            return "Needs no account."
        call = cast(Call, self.view)
        needs = f"A token needs the scope `{call.scope_for(self.method)}`."
        return needs if call.is_for_apps(self.method) else f"{needs} An app's token gets `not_for_apps`."

    def _schema(self, shape: object) -> object:
        is_input = isinstance(shape, type) and issubclass(shape, Input)
        return shape if is_input else components_of(self.registry).schema(shape)


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "games.api.authentication.BearerAuthentication"
    name = ["token", "oauth"]  # noqa: RUF012 (drf-spectacular takes only a list)

    def get_security_requirement(self, auto_schema: AutoSchema) -> list[Json]:
        call, method = cast(Call, auto_schema.view), auto_schema.method
        of_an_app = [{"oauth": [call.scope_for(method).value]}] if call.is_for_apps(method) else []
        return [{"token": []}, *of_an_app]

    def get_security_definition(self, auto_schema: AutoSchema) -> list[Json]:
        flow = {
            "authorizationUrl": reverse("oauth-authorize"),
            "tokenUrl": reverse("oauth-token"),
            "scopes": {scope.value: str(scope.label) for scope in Scope},
        }
        about = "PKCE is required. `/.well-known/openid-configuration` also names the device code."
        return [
            {"type": "http", "scheme": "bearer", "description": "Made on the site, under Preferences."},
            {"type": "oauth2", "description": about, "flows": {"authorizationCode": flow}},
        ]
