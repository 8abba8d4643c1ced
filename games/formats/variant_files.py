"""A variant as a TOML file. docs/admins/variants.md has the format."""

from collections.abc import Mapping
from typing import Any

import msgspec
import tomli_w
from django.utils.translation import gettext as _
from msgspec import Struct

from games.engine import Flaw, Json, NewCard, Variant, flaws
from games.engine.checks import OPTIONS
from games.engine.mad.blanks import rows
from games.engine.shithead.cards import RANKS
from games.formats.toml import BadFile, parse, suggestion, tidy
from games.formats.toml.reading import shown
from games.formats.toml.shapes import word
from games.text import flaw_text

__all__ = ["MOST_BYTES", "BadFile", "read", "write"]

FORMAT = 1
MOST_BYTES = 100_000
MOST_FLAWS_TOLD = 5

Clocks = dict[str, dict[str, float]]


class _Clock(Struct):
    guard: float
    answer: float
    turn: float


class _Paces(Struct):
    live: _Clock
    correspondence: _Clock


_File = msgspec.defstruct(
    "_File",
    [
        ("format", int),
        *((field.name, field.type) for field in msgspec.structs.fields(Variant)),
        ("clocks", _Paces),
    ],
)


def write(variant: Variant, clocks: Mapping[str, Mapping[str, float]] | None = None) -> str:
    """Every option is spelt out, so that the file means the same if a default ever changes."""
    options = msgspec.structs.asdict(variant.read_options(OPTIONS[variant.game]))
    tables = msgspec.to_builtins(variant) | {
        "options": {name: value for name, value in options.items() if value is not None},
        "clocks": {pace: dict(clock) for pace, clock in (clocks or {}).items() if clock},
    }
    return tomli_w.dumps({"format": FORMAT} | {key: value for key, value in tables.items() if value})


def read(data: bytes) -> tuple[Variant, Clocks]:
    """A variant that can be played, and its clocks by pace, whose ranges are not checked. Or `BadFile`."""
    tables = parse(data, MOST_BYTES)
    if not tables:
        raise BadFile(_("The file holds no variant."))
    version = next((value for key, value in tables.items() if word(key) == "format"), FORMAT)
    if tidy(version, int, "format") != FORMAT:
        raise BadFile(
            _("The file has format %(its)s, and this site reads format %(ours)d.") % _formats(version)
        )
    tables = tidy(tables, _File)
    tables.pop("format", None)
    clocks: Clocks = tables.pop("clocks", {})
    variant = _variant(tables)
    if found := flaws(variant):
        raise BadFile(" ".join(_tell(flaw, variant) for flaw in found[:MOST_FLAWS_TOLD]))
    return variant, clocks


def _formats(version: object) -> dict[str, object]:
    return {"its": shown(str(version)), "ours": FORMAT}


def _variant(tables: Json) -> Variant:
    _require(tables, Variant, "")
    _lower(tables, "name", "based_on")
    tables["options"] = tidy(tables.get("options", {}), OPTIONS[tables["game"]], "options")
    tables["deck"] = {card: copies for card, copies in tables["deck"].items() if copies}
    for kind, new in tables.get("new_cards", {}).items():
        _require(new, NewCard, f"new_cards.{shown(kind)}.")
        _lower(new, "emblem", "effect")
        new["colours"] = [word(colour) for colour in new.get("colours", ())]
    return msgspec.convert(tables, Variant)


def _require(table: Json, shape: type[Struct], place: str) -> None:
    for field in msgspec.structs.fields(shape):
        if field.required and field.name not in table:
            raise BadFile(_("The key “%s” is missing.") % f"{place}{field.name}")


def _lower(table: Json, *keys: str) -> None:
    table |= {key: word(table[key]) for key in keys if key in table}


def _tell(flaw: Flaw, variant: Variant) -> str:
    told = f"{shown(flaw.place)}: {flaw_text(flaw)}"
    if flaw.code != "no_such_card":
        return told
    known: Mapping[str, Any] = rows(variant.new_cards) if variant.game == "mad" else RANKS
    return f"{told} {suggestion(flaw.place.partition('.')[2], known)}".strip()
