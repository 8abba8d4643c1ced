"""Types as JSON Schema, with their named parts as components of the document."""

from typing import Any

import msgspec

from games.engine import Json
from games.engine.shapes import UNIONS

PREFIX = "#/components/schemas/"


def _published(name: str) -> str:
    """A type's name in the document: `OfferJson`, named apart from the engine's `Offer`, is `Offer`."""
    return name.removesuffix("Json")


def reference(name: str) -> Json:
    return {"$ref": PREFIX + name}


def name_of(schema: Json) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


class Components:
    def __init__(self) -> None:
        self.by_name: dict[str, Json] = {}
        self._known: dict[object, Json] = {}

    def schema(self, shape: object) -> Json:
        """The schema of a type. For one with a name that is a reference, and the rest goes to `by_name`."""
        if shape not in self._known:
            self._known[shape] = self._build(shape)
        return dict(self._known[shape])

    def _build(self, shape: object) -> Json:
        (schema,), parts = msgspec.json.schema_components([shape], ref_template=PREFIX + "{name}")
        for name, part in parts.items():
            self._register(_published(name), self._finished(part | {"title": _published(name)}))
        finished: Json = self._finished(schema)
        return finished

    def _union(self, members: tuple[object, ...], told_by: str) -> Json:
        schemas = [self.schema(member) for member in members]
        if not told_by:
            return {"anyOf": schemas}
        tags = [self.by_name[name_of(schema)]["properties"][told_by]["enum"][0] for schema in schemas]
        mapping = {tag: schema["$ref"] for tag, schema in zip(tags, schemas, strict=True)}
        return {"oneOf": schemas, "discriminator": {"propertyName": told_by, "mapping": mapping}}

    def _register(self, name: str, schema: Json) -> None:
        if self.by_name.setdefault(name, schema) != schema:
            raise TypeError(f"Two different shapes are called {name}.")

    def _finished(self, node: Any) -> Any:
        """Carry out the `x-` marks of the shapes, and spell things as generators of clients expect them."""
        if isinstance(node, list):
            return [self._finished(each) for each in node]
        if not isinstance(node, dict):
            return node
        schema = {key: self._finished(value) for key, value in node.items()}
        if union := UNIONS.get(schema.get("x-component", "")):
            schema.pop("type", None)
            schema |= self._union(*union)
        if schema.get("type") == "object" and "properties" not in schema:
            # Unless it is said, some generators allow no key at all.
            schema.setdefault("additionalProperties", True)
        if "$ref" in schema:
            schema["$ref"] = _published(schema["$ref"])
        for key, value in schema.get("properties", {}).items():
            if value.pop("x-required", False):
                schema["required"].append(key)
            if value.pop("x-closes", False):
                schema["additionalProperties"] = False
        if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
            schema["type"] = "string"
        if name := schema.pop("x-component", None):
            self._register(name, {"title": name, **schema})
            return reference(name)
        return schema
