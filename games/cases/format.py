"""Reading case files."""

import shlex
import tomllib
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from games.engine.moves import INTEGER_KEYS, VERBS, Json, Move, Seat

MAX_FILE_BYTES = 1_000_000
SETTLE = "settle"


class BadCase(ValueError):
    """A file or a case can't be played. The message names the cause."""


class Expectation(Struct, forbid_unknown_fields=True, omit_defaults=True):
    turn: str | None = None
    asked: str | None = None
    hands: dict[Seat, str] | None = None
    sizes: dict[Seat, int] | None = None
    pile: str | None = None
    top: str | None = None
    over: bool | None = None
    winner: str | None = None
    loser: str | None = None
    out: str | None = None
    colour: str | None = None
    direction: str | None = None
    weekday: str | None = None
    open: str | None = None
    spoiled: str | None = None
    shown: dict[Seat, str] | None = None
    up: dict[Seat, str] | None = None
    down: dict[Seat, str] | None = None


class Case(Struct, forbid_unknown_fields=True, kw_only=True):
    variant: str
    seats: str
    options: dict[str, Any] = field(default_factory=dict)
    hands: dict[Seat, str] = field(default_factory=dict)
    add: dict[Seat, str] = field(default_factory=dict)
    up: dict[Seat, str] = field(default_factory=dict)
    down: dict[Seat, str] = field(default_factory=dict)
    pile: str = ""
    stock: str = ""
    turn: Seat | None = None
    direction: Literal["clockwise", "counter"] | None = None
    weekday: str = "wednesday"
    open: str = ""
    spoiled: str = ""
    seed: int = 0
    moves: list[str] = field(default_factory=list)
    settle: bool = True
    expect: Expectation = field(default_factory=Expectation)


class Line(Struct, frozen=True):
    """One entry of `moves`. `settle` has neither seat nor move."""

    seat: Seat
    move: Move | None
    expects_refusal: bool


def as_case(table: Json, defaults: Json | None = None) -> Case:
    defaults = defaults or {}
    joined = defaults | table
    seats = str(joined.get("seats", "")).split()
    for key in ("hands", "up", "down", "add"):
        inherited, own = defaults.get(key), table.get(key, {})
        if isinstance(inherited, dict) and isinstance(own, dict) and not (key == "add" and key in table):
            joined[key] = {seat: cards for seat, cards in inherited.items() if seat in seats} | own
    try:
        return msgspec.convert(joined, Case)
    except msgspec.ValidationError as error:
        raise BadCase(str(error).replace("$.", "")) from error


def read_file(path: Path) -> dict[str, Case]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadCase(f"can't be read: {error.strerror}") from error
    if len(content) > MAX_FILE_BYTES:
        raise BadCase(f"is larger than {MAX_FILE_BYTES:,} bytes")
    try:
        tables = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadCase(f"is not UTF-8: byte {error.start} can't be decoded") from error
    except (ValueError, RecursionError) as error:
        raise BadCase(f"is not TOML: {error}") from error
    if loose := [name for name, table in tables.items() if not isinstance(table, dict)]:
        raise BadCase(f"has the key {loose[0]!r} outside of any case")
    defaults, cases = tables.pop("defaults", {}), {}
    for name, table in tables.items():
        try:
            cases[name] = as_case(table, defaults)
        except BadCase as error:
            raise BadCase(f"case {name!r}: {error}") from error
    if not cases:
        raise BadCase("holds no case")
    return cases


def read_line(text: str, seats: list[Seat]) -> Line:
    """`A play wollig target=B colour=blue`, split as a shell would."""
    try:
        words = shlex.split(text.strip().removeprefix("!"))
    except ValueError as error:
        raise BadCase(f"move {text!r}: {error}") from error
    if words == [SETTLE]:
        return Line("", None, False)
    if len(words) < 2 or words[0] not in seats or words[1] not in VERBS:
        verbs = ", ".join(sorted(VERBS))
        raise BadCase(f"move {text!r} must begin with a seat ({', '.join(seats)}) and a verb ({verbs})")
    move: Move = {"type": words[1]}
    for word in words[2:]:
        key, is_key, value = word.partition("=")
        if not is_key:
            move.setdefault("cards", []).append(word)
        elif key in move or key == "cards":
            raise BadCase(f"move {text!r} sets {key} twice")
        else:
            move[key] = _value(key, value)
    return Line(words[0], move, text.strip().startswith("!"))


def _value(key: str, text: str) -> object:
    if key in INTEGER_KEYS and text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    return text.split(",") if key == "target" and "," in text else text
