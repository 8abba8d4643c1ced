"""The form fields of a game's options. The engine says which there are and what they take."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from msgspec import inspect

from games.engine import Json
from games.engine.options import bounds, option_types
from games.text.by_game import BY_GAME
from games.text.options.row import OptionWords


def option_fields(game: str) -> dict[str, forms.Field]:
    """Return a field for each option, in the active language."""
    words = BY_GAME[game].options
    return {name: _field(kind, words[name]) for name, kind in option_types(game).items()}


def shown(options: Json) -> Json:
    """Return the options as a form's initial values: 5 seconds, not 5.0."""
    return {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in options.items()
    }


def _field(kind: inspect.Type, words: OptionWords, **options: Any) -> forms.Field:
    options |= {"label": gettext(words.label), "help_text": gettext(words.help)}
    match kind:
        case inspect.BoolType():
            return forms.BooleanField(required=False, **options)
        case inspect.LiteralType(values=values):
            choices = [(each, gettext(words.choices[str(each)])) for each in values]
            return forms.ChoiceField(choices=choices, **options)
        case inspect.IntType() | inspect.FloatType():
            options["min_value"], options["max_value"] = bounds(kind)
            return (forms.IntegerField if isinstance(kind, inspect.IntType) else forms.FloatField)(**options)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _field(inner, words, required=False)
    raise TypeError(f"No field is known for an option of the type {kind}.")
