"""The part of a host's form that sets house rules. Each variant has its own, which starts from its values."""

from django import forms
from django.http import QueryDict

from games.engine import Json
from games.engine.options import options_of
from games.models import Variant
from games.pages.option_fields import option_fields, shown
from games.problems import Problem
from games.text.by_game import BY_GAME
from games.text.options.values import missing_kinds
from games.text.variants import variant_title

MOST_FORMS = 6
"""Besides the chosen variant's. For a further one the host asks for the page again, which keeps it small."""


class OptionsForm(forms.Form):
    """It is bound only if the page that was sent had it, since a tick that is missing would mean "off"."""

    def __init__(self, variant: Variant, data: QueryDict | None) -> None:
        prefix = f"options.{variant.name}"
        version_seen = data.get(prefix) if data else None
        super().__init__(data if version_seen == variant.version else None, prefix=prefix, label_suffix="")
        self.variant, self.rules = variant, variant.rules
        self.title = variant_title(self.rules)
        self.is_outdated = version_seen is not None and not self.is_bound
        useless = missing_kinds(self.rules)
        self.fields = {
            name: field for name, field in option_fields(variant.game).items() if name not in useless
        }
        self.initial = shown(options_of(self.rules))
        self._words = BY_GAME[variant.game].options

    def popular(self) -> list[forms.BoundField]:
        return self._ticks_first([each for each in self if self._words[each.name].popular])

    def more(self) -> list[forms.BoundField]:
        return self._ticks_first([each for each in self if not self._words[each.name].popular])

    def changes_more(self) -> bool:
        return self.is_bound and any(not self._words[name].popular for name in self.changed_data)

    def changes(self) -> Json:
        """Return the options that the host has changed, once the form is valid."""
        return {name: self.cleaned_data[name] for name in self.changed_data} if self.is_bound else {}

    def take_refusal(self, problem: Problem) -> bool:
        """Show the refusal if it is about one of these options, and return whether it is."""
        group, _dot, name = (problem.field or "").partition(".")
        if is_mine := group == "options" and name in self.fields and self.is_bound:
            self.add_error(name, problem.text)
        return is_mine

    def hide_errors(self) -> None:
        """Keep what was typed for a variant that wasn't chosen in the end, and find no fault with it."""
        self.errors.clear()

    @staticmethod
    def _ticks_first(fields: list[forms.BoundField]) -> list[forms.BoundField]:
        return sorted(fields, key=lambda each: each.widget_type != "checkbox")


def options_forms(
    offered: list[Variant], chosen: str | None, data: QueryDict | None
) -> dict[str, OptionsForm]:
    """Return forms by name, for the first variants on offer and the chosen one."""
    made = {
        variant.name: OptionsForm(variant, data)
        for place, variant in enumerate(offered)
        if place < MOST_FORMS or variant.name == chosen
    }
    for name in made.keys() - {chosen}:
        made[name].hide_errors()
    return made
