"""The form fields of a game's options. The engine says which there are and what they take."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from msgspec import inspect

from games.engine import GAMES, Json
from games.engine.checks import MOST_TURNS
from games.text.by_game import BY_GAME
from games.text.options.row import OptionWords

SHORTEST_TIME = 0.1


def option_fields(game: str) -> dict[str, forms.Field]:
    """Return a field for each option, in the active language."""
    shape = inspect.type_info(GAMES[game].options_type)
    assert isinstance(shape, inspect.StructType)
    words = BY_GAME[game].options
    return {option.name: _field(option.type, words[option.name]) for option in shape.fields}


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
        case inspect.IntType():
            return forms.IntegerField(min_value=kind.ge, max_value=kind.le or MOST_TURNS, **options)
        case inspect.FloatType():
            return forms.FloatField(min_value=SHORTEST_TIME, max_value=kind.le, **options)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _field(inner, words, required=False)
    raise TypeError(f"No field is known for an option of the type {kind}.")
