"""Shapes as JSON Schema, with their named parts as components of the document."""

from functools import lru_cache
from typing import Any

import msgspec
from drf_spectacular.drainage import warn
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent

from games.api.shapes import Either
from games.engine import Json

_REFERENCE = "#/components/schemas/{name}"


class Components:
    def __init__(self, registry: ComponentRegistry) -> None:
        self._registry = registry
        self._known: dict[object, Json] = {}

    def schema(self, shape: object) -> Json:
        """A reference, if the shape has a name."""
        if shape not in self._known:
            self._known[shape] = self._build(shape)
        return dict(self._known[shape])

    def _build(self, shape: object) -> Json:
        (schema,), parts = msgspec.json.schema_components(
            [shape], ref_template=_REFERENCE, schema_hook=self._either
        )
        for name, part in parts.items():
            self._register(name, self._finished(part))
        finished: Json = self._finished(schema)
        return finished

    def _either(self, union: type[Either]) -> Json:
        members = [self.schema(shape) for shape in union.shapes]
        return {"x-component": union.__name__, "description": union.__doc__, "anyOf": members}

    def _register(self, name: str, schema: Json) -> None:
        component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)  # type: ignore[no-untyped-call]
        if component not in self._registry:
            self._registry.register(component)
        elif self._registry[component].schema != schema:
            warn(f"Two different shapes are called {name}.")

    def _finished(self, node: Any) -> Any:
        """Carries out `named`, and spells things as generators of clients expect them."""
        if isinstance(node, list):
            return [self._finished(each) for each in node]
        if not isinstance(node, dict):
            return node
        schema = {key: self._finished(value) for key, value in node.items()}
        if "discriminator" in schema:
            schema["oneOf"] = schema.pop("anyOf")
        if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
            schema["type"] = "string"
        if name := schema.pop("x-component", None):
            self._register(name, {"title": name, **schema})
            return {"$ref": _REFERENCE.format(name=name)}
        return schema


components_of = lru_cache(maxsize=1)(Components)
"""The same for all routes of a document, so that no shape is worked out twice."""
