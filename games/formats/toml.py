"""TOML files as people save them: parsing one, and fitting what it says to the shape that it should have."""

import difflib
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from msgspec import inspect

from games.engine import Json
from games.formats.toml_hints import PLAIN_NUMBERS, excerpt, not_toml

# A text that is never closed matches too. Searching it again from each quotation mark would take minutes.
_TEXT_OR_COMMENT = (
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'|#[^\n]*'''
)
_TYPOS = re.compile(
    rf"{_TEXT_OR_COMMENT}|(?P<gap>[^\S\n \t]|[\u200b\ufeff])|=[^\S\n]*(?P<flag>(?i:true|false))\b", re.DOTALL
)
_DEEP_KEY = re.compile(r"(?:\.[-\w \t]*){12}")
"""The parser's time and memory grow with the square of a key's parts."""
_THOUSANDS = re.compile(r"\+?[1-9]\d{0,2}\.\d\d0")
"""Two thousand to a German, and two to TOML. An export can hold 1.125, but never such a last 0."""
_MOST_LISTED = 25


class BadFile(ValueError):
    """The message names the cause, in the active language."""


class NoTable(BadFile):
    """A single value stands where a table belongs."""

    def __init__(self, place: str) -> None:
        super().__init__(_("“%s” must be a table of keys and values.") % place)
        self.key = place.rpartition(".")[2]


def parse(data: bytes, most_bytes: int) -> Json:
    """Return a TOML file's content, or raise `BadFile`."""
    if len(data) > most_bytes:
        raise BadFile(_("The file is larger than %s bytes.") % number_format(most_bytes, force_grouping=True))
    text = unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", _decode(data))).rstrip("\x1a")
    mended = _TYPOS.sub(_mend, text)
    if _DEEP_KEY.search(_TYPOS.sub("", mended)):
        raise BadFile(_("The file is nested too deeply."))
    try:
        return tomllib.loads(mended + "\n", parse_float=_number)
    except RecursionError as error:
        raise BadFile(_("The file is nested too deeply.")) from error
    except ValueError as error:
        raise BadFile(not_toml(str(error), text)) from error


def _number(spelling: str) -> float | str:
    """Keep a text of what may be a German's thousands, for `tidy` to ask about."""
    return spelling if _THOUSANDS.fullmatch(spelling) else float(spelling)


def _decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, by the rule that `json.loads` uses for a record."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # A one-byte encoding is refused, since a wrong guess at which it is would garble names.
        message = _("The file is not %(encoding)s in line %(line)d. Save it as UTF-8.")
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(message % {"encoding": error.encoding[:6].upper(), "line": line}) from error


def _mend(found: re.Match[str]) -> str:
    """Outside of texts, turn any kind of space into a plain one, and `True` into `true`."""
    return " " if found["gap"] else f"= {found['flag'].lower()}" if found["flag"] else found[0]


def tidy(value: object, shape: object, place: str = "") -> Any:
    """Return `value` with keys and fixed words spelt as `shape` spells them, and without stray spaces.

    Raises `BadFile` for an unknown key, and for a value of the wrong kind. Missing keys are left missing.
    """
    return _tidy(value, inspect.type_info(shape), place)


def suggestion(word: str, known: Collection[str]) -> str:
    """Return a sentence that offers the nearest of `known`, or all of them if they are few."""
    if close := difflib.get_close_matches(word.casefold(), known, n=1):
        return _("Did you mean “%s”?") % close[0]
    return _("Choose from: %s.") % ", ".join(known) if len(known) <= _MOST_LISTED else ""


def rekeyed(section: Mapping[str, Any], spell: Callable[[str], str], place: str) -> Json:
    """Spell the keys anew. Two that become the same raise `BadFile`, since one would be lost."""
    result: Json = {}
    for key, value in section.items():
        if (spelt := spell(key)) in result:
            raise BadFile(_("“%s” is there twice.") % _inside(place, spelt))
        result[spelt] = value
    return result


def word(text: str) -> str:
    return text.strip().lower()


def _letters(key: str) -> str:
    return "".join(filter(str.isalnum, key.lower()))


def _inside(place: str, key: str) -> str:
    return f"{place}.{excerpt(key)}" if place else excerpt(key)


def _tidy(value: object, kind: inspect.Type, place: str) -> Any:
    if isinstance(kind, inspect.UnionType):  # TOML has no null, so only the other half can be meant.
        kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    if isinstance(kind, inspect.StructType):
        return _struct(_section(value, place), {field.name: field.type for field in kind.fields}, place)
    if isinstance(kind, inspect.DictType):
        section = rekeyed(_section(value, place), word, place)
        return {key: _tidy(each, kind.value_type, _inside(place, key)) for key, each in section.items()}
    if isinstance(kind, inspect.ListType):
        if not isinstance(value, list):
            raise BadFile(_("“%s” must be a list in square brackets.") % place)
        return [_tidy(each, kind.item_type, place) for each in value]
    if isinstance(kind, inspect.LiteralType):
        return _one_of(value, [str(each) for each in kind.values], place)
    return _plain(value, kind, place)


def _section(value: object, place: str) -> Json:
    if not isinstance(value, dict):
        raise NoTable(place)
    return value


def _struct(section: Json, fields: Mapping[str, inspect.Type], place: str) -> Json:
    spellings = {_letters(name): name for name in fields}
    section = rekeyed(section, lambda key: spellings.get(_letters(key), key), place)
    for key in section:
        if key not in fields:
            unknown = _("There is no key “%s”.") % _inside(place, key)
            raise BadFile(f"{unknown} {suggestion(key, fields)}".strip())
    return {key: _tidy(value, fields[key], _inside(place, key)) for key, value in section.items()}


def _one_of(value: object, words: list[str], place: str) -> str:
    if word(str(value)) not in words:
        wrong = _("“%(key)s” can't be “%(value)s”.") % {"key": place, "value": excerpt(str(value))}
        raise BadFile(f"{wrong} {suggestion(str(value), words)}")
    return word(str(value))


def _plain(value: object, kind: inspect.Type, place: str) -> object:
    """Convert a text, number or flag. The last two may stand in quotation marks."""
    wanted = {
        inspect.StrType: (str, _("“%s” must be a text in quotation marks.")),
        inspect.IntType: (int, _("“%s” must be a whole number.")),
        inspect.FloatType: (float, _("“%s” must be a number.")),
        inspect.BoolType: (bool, _("“%s” must be true or false.")),
    }.get(type(kind))
    value = value.strip() if isinstance(value, str) else value
    if wanted is None or (wanted[0] is float and type(value) is int):
        return value
    is_spelt_number = wanted[0] in (int, float) and isinstance(value, str)
    if is_spelt_number and _THOUSANDS.fullmatch(spelling := str(value)):
        message = _("“%(key)s” is %(value)s, which can be read in two ways. Write %(large)s or %(small)s.")
        large, small = spelling.replace(".", ""), f"{float(spelling):g}"
        raise BadFile(message % {"key": place, "value": spelling, "large": large, "small": small})
    try:
        return msgspec.convert(value, wanted[0], strict=False)
    except msgspec.ValidationError as error:
        raise BadFile(wanted[1] % place + f" {PLAIN_NUMBERS}" * is_spelt_number) from error
