"""Writes the scripts' JSDoc types from the OpenAPI document: `make types`."""

import json
import os
import textwrap
from pathlib import Path

FILE = Path(__file__).parents[1] / "games/static/games/table/types.js"
READ_BY_SCRIPTS = (
    *("View", "MadTable", "ShitheadTable", "Event", "SentMove", "Hints", "Preview"),
    *("Position", "Summary", "GameOrders", "ChatNewsMessage", "CupCall", "NightPlace"),
)
RENAMED = {"Event": "GameEvent", "Awaited": "AwaitedSeat", "Highlight": "GameHighlight"}
"""Browsers and TypeScript have types of these names."""
MOST_SPELT_OUT = 4
"""A choice among more words, such as the colours, is just a string."""
WIDTH = 120
HEAD = """\
/**
 * The API's types, which /api/docs/ explains. `make types` writes this file, so don't edit it.
 * It is no module, so every script knows these types without an import.
 * `Table` and `GameEvent` have the keys of all their kinds. A key that some kind lacks is optional.
 *
"""


class Types:
    def __init__(self, components):
        self._components = components
        self.by_name = {}

    def named(self, name):
        """The type's name in the scripts. It is defined on the way, with all that it refers to."""
        in_scripts = RENAMED.get(name, name)
        if in_scripts not in self.by_name:
            self.by_name[in_scripts] = self.spelt(self._components[name])
        return in_scripts

    def spelt(self, schema):
        if "$ref" in schema:
            whole = self._components[_name(schema)]
            return self.spelt(whole) if "enum" in whole else self.named(_name(schema))
        if 0 < len(schema.get("enum", ())) <= MOST_SPELT_OUT:
            return _union(map(json.dumps, schema["enum"]))
        if "discriminator" in schema:
            return self._merged(schema["oneOf"])
        if "anyOf" in schema:
            return _union(map(self.spelt, schema["anyOf"]))
        if schema["type"] == "array":
            item = self.spelt(schema["items"])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if schema["type"] == "object":
            return self._object([schema])
        return "number" if schema["type"] == "integer" else schema["type"]

    def _merged(self, schemas):
        """One type that has the keys of all these objects. Anything else stays a union."""
        whole = [self._components[_name(each)] if "$ref" in each else each for each in schemas]
        if any(each != whole[0] for each in whole) and all(each.get("type") == "object" for each in whole):
            return self._object(whole)
        return _union(self.spelt(member) for each in schemas for member in each.get("anyOf", [each]))

    def _object(self, schemas):
        if "properties" not in schemas[0]:
            return f"Record<string, {self._merged([each['additionalProperties'] for each in schemas])}>"
        keys = []
        for key in dict.fromkeys(key for each in schemas for key in each["properties"]):
            values = [each["properties"][key] for each in schemas if key in each["properties"]]
            always = all(key in each["required"] for each in schemas)
            keys.append(f"{key}{'' if always else '?'}: {self._merged(values)}")
        return f"{{{', '.join(keys)}}}"


def _name(reference):
    return reference["$ref"].rpartition("/")[2]


def _union(members):
    return " | ".join(dict.fromkeys(members))


def script(document):
    """The text of the file."""
    types = Types(document["components"]["schemas"])
    for name in READ_BY_SCRIPTS:
        types.named(name)
    wrap = textwrap.TextWrapper(WIDTH, " * ", " *   ", break_on_hyphens=False).fill
    typedefs = [wrap(f"@typedef {{{spelt}}} {name}") for name, spelt in sorted(types.by_name.items())]
    return HEAD + "\n".join(typedefs) + "\n */\n"


if __name__ == "__main__":
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from games.api.schema.document import document

    FILE.write_text(script(document()))
