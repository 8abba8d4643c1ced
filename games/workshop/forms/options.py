"""A variant's options."""

from django import forms

from games.engine.options import default_options
from games.pages.option_fields import option_fields, shown
from games.workshop.edition import Edition
from games.workshop.forms.part import PartForm


class OptionsForm(PartForm):
    prefix = "options"

    def load(self, edition: Edition) -> None:
        self._defaults = default_options(edition.rules.game)
        self.fields = option_fields(edition.rules.game)
        self.initial = shown(self._defaults | edition.rules.options)

    def write(self, edition: Edition) -> Edition:
        chosen = self.cleaned_data.items()
        return edition.with_rules(
            options={name: value for name, value in chosen if value != self._defaults[name]}
        )

    def switches(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type == "checkbox"]

    def others(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type != "checkbox"]
