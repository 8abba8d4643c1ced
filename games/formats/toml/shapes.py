"""Fitting what a file says to the shape that it should have."""

import difflib
from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import inspect

from games.engine import Json
from games.formats.toml.reading import BadFile, excerpt

_MOST_LISTED = 25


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
        return _tidy(
            value, next(each for each in kind.types if not isinstance(each, inspect.NoneType)), place
        )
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
        raise BadFile(_("“%s” must be a table of keys and values.") % place)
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
    try:
        return msgspec.convert(value, wanted[0], strict=False)
    except msgspec.ValidationError as error:
        raise BadFile(wanted[1] % place) from error
