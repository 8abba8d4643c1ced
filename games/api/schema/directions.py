"""What a request may leave out, and what an answer always has or may gain.

No key keeps JSON Schema's `default`. Some generators take it to mean that the key is always there, and others
fill it in, so the description names it instead.
"""

import re

import msgspec

from games.api.responses import encode
from games.api.schema.components import PREFIX
from games.engine import Json

_AS_STORED = ("Variant", "NewCard", "Number", "Rank")
"""An answer has these as they were stored, which can be without the keys that have a default."""
_REFERENCE = re.compile(f'"{PREFIX}([^"]+)"')


def settle(schemas: dict[str, Json], requests: list[Json], answers: list[Json]) -> None:
    """Change the components, and the parts that refer to them, for the way that each goes.

    One that goes both ways and has defaults becomes two: `Orders` is whole, and `OrdersInput` is partial.
    """
    sent, answered = _reached(requests, schemas), _reached(answers, schemas)
    whole = {name for name in answered if _defaults(schemas[name]) and name not in _AS_STORED}
    twins = {name for name in sent & answered if whole & {name, *_reached(schemas[name], schemas)}}
    for part in (*requests, *(schemas[name] for name in sent - answered)):
        part.update(_as_input(part, twins))
    for name in twins:
        if f"{name}Input" in schemas:
            raise TypeError(f"Two different shapes are called {name}Input.")
        schemas[f"{name}Input"] = _as_input(schemas[name], twins) | {"title": f"{name}Input"}
    for name, schema in schemas.items():
        for key in _defaults(schema):
            default = schema["properties"][key].pop("default")
            if name in whole:
                schema["required"].append(key)
            elif default not in (None, "", [], {}):
                _mention(default, schema["properties"][key])
        # An answer can gain keys in a later release, even if its class forbids them in a request.
        if name in answered and schema.get("additionalProperties") is False:
            del schema["additionalProperties"]


def _reached(start: object, schemas: Json) -> set[str]:
    """The components that `start` refers to, directly or through others."""
    found: set[str] = set()
    parts = [start]
    while parts:
        new = set(_REFERENCE.findall(encode(parts.pop()).decode())) - found
        found |= new
        parts += [schemas[name] for name in new]
    return found


def _defaults(schema: Json) -> list[str]:
    return [key for key, value in schema.get("properties", {}).items() if "default" in value]


def _as_input(part: Json, twins: set[str]) -> Json:
    def renamed(found: re.Match[str]) -> str:
        return f'"{PREFIX}{found[1]}Input"' if found[1] in twins else found[0]

    return msgspec.json.decode(_REFERENCE.sub(renamed, encode(part).decode()), type=Json)


def _mention(default: object, key: Json) -> None:
    key["description"] = f"{key.get('description', '')} By default `{encode(default).decode()}`.".strip()
