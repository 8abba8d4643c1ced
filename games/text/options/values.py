"""Which options a variant has a use for, and what each takes."""

from typing import TypeGuard

from django.utils.formats import number_format
from django.utils.translation import gettext_noop as _
from msgspec import inspect

from games.engine import Variant
from games.engine.options import bounds
from games.text.by_game import BY_GAME
from games.text.words import say


def missing_kinds(variant: Variant) -> dict[str, list[str]]:
    """Return the options that can change nothing in this deck, each with the kinds of card that it lacks."""
    texts = BY_GAME[variant.game]
    features = texts.features(variant)
    lacking = {
        name: [kind for kind in words.about.split() if kind not in features]
        for name, words in texts.options.items()
    }
    return {name: missing for name, missing in lacking.items() if missing}


def takes(kind: inspect.Type, value: object) -> bool:
    """Whether an option of this type can have this JSON value."""
    match kind:
        case inspect.BoolType():
            return isinstance(value, bool)
        case inspect.LiteralType(values=values):
            return any(value == each and type(value) is type(each) for each in values)
        case inspect.IntType() | inspect.FloatType():
            least, most = bounds(kind)
            is_of_kind = isinstance(kind, inspect.FloatType) or isinstance(value, int)
            return _is_number(value) and is_of_kind and least <= value <= most
        case inspect.UnionType(types=types):
            return any(takes(each, value) for each in types)
    return isinstance(kind, inspect.NoneType) and value is None


def what_it_takes(kind: inspect.Type) -> str:
    """Say which JSON values an option of this type can have."""
    match kind:
        case inspect.BoolType():
            return say(_("%(one)s or %(other)s"), one="true", other="false")
        case inspect.LiteralType(values=(*others, last)):
            return say(_("%(one)s or %(other)s"), one=", ".join(map(str, others)), other=last)
        case inspect.IntType() | inspect.FloatType():
            least, most = map(number_format, bounds(kind))
            whole = _("a whole number from %(least)s to %(most)s")
            sentence = (
                whole if isinstance(kind, inspect.IntType) else _("a number from %(least)s to %(most)s")
            )
            return say(sentence, least=least, most=most)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return say(_("%(one)s or %(other)s"), one=what_it_takes(inner), other="null")
    raise TypeError(f"No words are known for an option of the type {kind}.")


def _is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)
