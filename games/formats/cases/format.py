"""Reading case files."""

import shlex
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from games.engine import GAMES, PRESETS, NewCard, Number, Rank
from games.engine.moves import INTEGER_KEYS, Json, Move, Seat
from games.engine.shapes import VERBS, Direction, Weekday
from games.formats.cases.spelling import respelt
from games.formats.toml import BadFile, parse, tidy, word

MAX_FILE_BYTES = 1_000_000
SETTLE = "settle"
DEAL = "deal"
DEFAULTS = "defaults"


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
    direction: Direction | None = None
    weekday: Weekday | None = None
    open: str | None = None
    spoiled: str | None = None
    called: str | None = None
    shown: dict[Seat, str] | None = None
    up: dict[Seat, str] | None = None
    down: dict[Seat, str] | None = None
    forecast: str | None = None
    scores: dict[Seat, int] | None = None
    deal: int | None = None
    dealer: str | None = None


class Case(Struct, forbid_unknown_fields=True, kw_only=True):
    variant: str
    seats: str
    options: dict[str, Any] = field(default_factory=dict)
    ranks: dict[str, Json] = field(default_factory=dict)
    new_cards: dict[str, NewCard] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    hands: dict[Seat, str] = field(default_factory=dict)
    add: dict[Seat, str] = field(default_factory=dict)
    up: dict[Seat, str] = field(default_factory=dict)
    down: dict[Seat, str] = field(default_factory=dict)
    pile: str = ""
    stock: str = ""
    turn: Seat | None = None
    direction: Literal["clockwise", "counter"] | None = None
    weekday: Weekday = "wednesday"
    open: str = ""
    spoiled: str = ""
    scores: dict[Seat, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    seed: int = 0
    supply: Annotated[int, Meta(ge=0, le=30)] = 0
    moves: list[str] = field(default_factory=list)
    settle: bool = True
    expect: Expectation = field(default_factory=Expectation)


class Line(Struct, frozen=True):
    """One entry of `moves`. `settle` and `deal` have neither seat nor move."""

    seat: Seat
    move: Move | None
    expects_refusal: bool
    deals: bool = False


def as_case(section: Json, defaults: Json | None = None) -> Case:
    """Join a case's keys with the defaults. Cards by seat are joined seat by seat."""
    defaults = defaults or {}
    joined = defaults | section
    seats = str(joined.get("seats", "")).split()
    for key in ("hands", "up", "down", "add"):
        inherited, own = defaults.get(key), section.get(key, {})
        if isinstance(inherited, dict) and isinstance(own, dict) and not (key == "add" and key in section):
            joined[key] = {seat: cards for seat, cards in inherited.items() if seat in seats} | own
    try:
        return msgspec.convert(joined, Case)
    except msgspec.ValidationError as error:
        raise BadCase(str(error).replace("$.", "")) from error


def read_file(path: Path) -> dict[str, Case]:
    try:
        return read_cases(parse(content_of(path), MAX_FILE_BYTES))
    except BadFile as error:
        raise BadCase(str(error)) from error


def content_of(path: Path) -> bytes:
    """Return the file's bytes, but at most one more than a file may have."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadCase(f"can't be read: {error.strerror}") from error


def read_cases(sections: Json) -> dict[str, Case]:
    """Return a file's cases by name, each joined with the defaults."""
    if loose := [name for name, section in sections.items() if not isinstance(section, dict)]:
        raise BadCase(f"has the key {loose[0]!r} outside of any case")
    defaults: Json | None = None
    cases = {}
    for name in sorted(sections, key=lambda name: word(name) != DEFAULTS):
        try:
            section = respelt(tidy(sections[name], Case))
            if word(name) == DEFAULTS and defaults is None:
                defaults = section
            else:
                cases[name] = _with_tidy_rules(as_case(section, defaults))
        except (BadCase, BadFile) as error:
            raise BadCase(f"case {name!r}: {error}") from error
    if not cases:
        raise BadCase("holds no case")
    return cases


def _with_tidy_rules(case: Case) -> Case:
    """Tidy the options and ranks. Which there are is known only once the defaults have been joined in."""
    if preset := PRESETS.get(case.variant):
        case.options = tidy(case.options, GAMES[preset.game].options_type, "options")
    case.ranks = tidy(case.ranks, dict[str, Rank], "ranks")
    return case


def read_line(text: str, seats: list[Seat]) -> Line:
    """Read a move such as `A play wollig target=B colour=blue`, which is split as a shell would."""
    try:
        words = shlex.split(text.strip().removeprefix("!"))
    except ValueError as error:
        raise BadCase(f"move {text!r}: {error}") from error
    if words in ([SETTLE], [DEAL]):
        return Line("", None, False, deals=words == [DEAL])
    if len(words) < 2 or words[0] not in seats or words[1] not in VERBS:
        verbs = ", ".join(sorted(VERBS))
        raise BadCase(f"move {text!r} must begin with a seat ({', '.join(seats)}) and a verb ({verbs})")
    move: Move = {"type": words[1]}
    for each in words[2:]:
        key, is_key, value = each.partition("=")
        if not is_key:
            move.setdefault("cards", []).append(each)
        elif key in move or key == "cards":
            raise BadCase(f"move {text!r} sets {key} twice")
        else:
            move[key] = _value(key, value)
    return Line(words[0], move, text.strip().startswith("!"))


def write_line(seat: Seat, move: Move) -> str:
    """Return the line that `read_line` reads as this move."""
    keys = [
        f"{key}={shlex.quote(','.join(value) if isinstance(value, list) else str(value))}"
        for key, value in move.items()
        if key not in ("type", "cards")
    ]
    return " ".join([seat, move["type"], *map(shlex.quote, move.get("cards", ())), *keys])


def _value(key: str, text: str) -> object:
    if key in INTEGER_KEYS and text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    return text.split(",") if key == "target" and "," in text else text
