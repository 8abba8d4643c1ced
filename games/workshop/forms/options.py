"""A variant's options. The engine says which there are and what they take."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec import inspect

from games.engine import GAMES
from games.engine.checks import MOST_TURNS
from games.workshop.edition import Edition
from games.workshop.forms.by_game import BY_GAME
from games.workshop.forms.part import OptionText, PartForm

SHORTEST_TIME = 0.1
_SHARED_TEXTS = {
    "ends_at": OptionText(
        _("The game ends"),
        _("Play for a winner, or play on to find a loser."),
        {"first": _("when the first player is out"), "last": _("when only one player is left")},
    ),
    "max_turns": OptionText(_("Most turns"), _("After so many, a game is ended and counted as it stands.")),
}


def _field(kind: inspect.Type, text: OptionText, **options: Any) -> forms.Field:
    options |= {"label": text.label, "help_text": text.help_text}
    match kind:
        case inspect.BoolType():
            return forms.BooleanField(required=False, **options)
        case inspect.LiteralType(values=values):
            return forms.ChoiceField(choices=[(each, text.choices[str(each)]) for each in values], **options)
        case inspect.IntType():
            return forms.IntegerField(min_value=kind.ge, max_value=kind.le or MOST_TURNS, **options)
        case inspect.FloatType():
            return forms.FloatField(min_value=SHORTEST_TIME, max_value=kind.le, **options)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _field(inner, text, required=False)
    raise TypeError(f"No field is known for an option of the type {kind}.")


class OptionsForm(PartForm):
    prefix = "options"

    def load(self, edition: Edition) -> None:
        shape = inspect.type_info(GAMES[edition.rules.game].options_type)
        assert isinstance(shape, inspect.StructType)
        self._defaults = {option.name: option.default for option in shape.fields}
        texts = _SHARED_TEXTS | BY_GAME[edition.rules.game].option_texts
        self.fields = {option.name: _field(option.type, texts[option.name]) for option in shape.fields}
        self.initial = {
            name: int(value) if isinstance(value, float) and value.is_integer() else value
            for name, value in (self._defaults | edition.rules.options).items()
        }

    def write(self, edition: Edition) -> Edition:
        chosen = self.cleaned_data.items()
        return edition.with_rules(
            options={name: value for name, value in chosen if value != self._defaults[name]}
        )

    def switches(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type == "checkbox"]

    def others(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type != "checkbox"]
