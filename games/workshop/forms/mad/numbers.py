"""The points and effects of MAD's numbers."""

from collections.abc import Iterator

import msgspec
from django import forms
from django.utils.translation import gettext as _

from games.engine import Json, Number
from games.engine.mad.numbers import MOST_POINTS, NUMBER_CARDS, NUMBER_DESIGNS
from games.workshop.edition import Edition
from games.workshop.forms.mad.effects import HITS, EffectSelect, effect_choices, fill_amount
from games.workshop.forms.part import Description, PartForm, value_text

_KEYS = ("effect", "amount", "hits", "points")


class NumbersForm(PartForm):
    prefix = "numbers"

    def load(self, edition: Edition) -> None:
        effects = [("", _("No effect")), *effect_choices(NUMBER_DESIGNS)]
        for face in NUMBER_CARDS:
            fields = {
                "points": forms.IntegerField(
                    label=_("Points"),
                    min_value=0,
                    max_value=MOST_POINTS,
                    widget=forms.NumberInput({"placeholder": face}),
                ),
                "effect": forms.ChoiceField(label=_("Effect"), choices=effects, widget=EffectSelect),
                "amount": forms.IntegerField(label=_("Amount"), widget=forms.NumberInput({"min": 1})),
                "hits": forms.ChoiceField(label=_("It hits"), choices=list(HITS.items())),
            }
            number = edition.rules.numbers.get(face, Number())
            for key, field in fields.items():
                field.required = False
                self.fields[f"{face}-{key}"] = field
                self.initial[f"{face}-{key}"] = getattr(number, key)

    def clean(self) -> None:
        for face in NUMBER_CARDS:
            design = NUMBER_DESIGNS.get(self.cleaned_data.get(f"{face}-effect", ""))
            fill_amount(self, f"{face}-amount", design)

    def _number(self, face: str) -> Number:
        effect, amount, hits, points = (self.cleaned_data[f"{face}-{key}"] for key in _KEYS)
        entered = {
            "points": None if points == int(face) else points,
            "effect": effect,
            "amount": amount,
            "hits": hits if hits and effect and NUMBER_DESIGNS[effect].hits else "target",
        }
        # msgspec leaves a default out only if it is the very object, which a posted string is not.
        return msgspec.convert(entered, Number)

    def write(self, edition: Edition) -> Edition:
        numbers = {face: self._number(face) for face in NUMBER_CARDS}
        return edition.with_rules(numbers={face: each for face, each in numbers.items() if each != Number()})

    def field_name(self, place: str) -> str:
        """A flaw of a whole number is shown at its effect."""
        part, face, key, *_rest = *place.split("."), "effect", ""
        return f"{face}-{key}" if part == self.prefix else ""

    def describe(self) -> Description:
        for field in self:
            label = _("Number %(number)s: %(setting)s") % {"number": field.name[0], "setting": field.label}
            yield field.html_name, (label, value_text(field))

    def numbers(self) -> Iterator[Json]:
        for face in NUMBER_CARDS:
            fields = [self[f"{face}-{key}"] for key in _KEYS]
            yield {"face": face, "fields": fields, "has_errors": any(field.errors for field in fields)}
