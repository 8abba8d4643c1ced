"""The OpenAPI document without its allowance for later releases: a key that it doesn't declare is a fault."""

import json
from functools import cache

import jsonschema_rs

from games.api.responses import encode
from games.api.schema.document import document

PARTLY_DECLARED = ("LessonView",)


def _closed(node):
    if isinstance(node, list):
        return [_closed(each) for each in node]
    if not isinstance(node, dict):
        return node
    whole = node.get("type") == "object" and "properties" in node and node.get("title") not in PARTLY_DECLARED
    closed = {key: _closed(value) for key, value in node.items()}
    return closed | {"additionalProperties": False} if whole else closed


@cache
def strict_document():
    return _closed(json.loads(encode(document())))


@cache
def _validator(name):
    root = {"$ref": f"#/components/schemas/{name}", "components": strict_document()["components"]}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


def faults(name, data):
    """Where `data` isn't that component. A union is judged by the member that `data` says it is."""
    data = json.loads(encode(data))
    if union := strict_document()["components"]["schemas"][name].get("discriminator"):
        member = union["mapping"].get(data[union["propertyName"]])
        name = member.rpartition("/")[2] if member else name
    return [f"{name}{error.instance_path}: {error.message}" for error in _validator(name).iter_errors(data)]


def assert_is(name, data):
    assert faults(name, data) == []
