"""The clocks that a variant's new games get unless their host sets others."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.formats.variant_files import Clocks
from games.models import Pace
from games.services.timing.clocks import DAY, DEFAULT_CLOCKS, RANGES
from games.text.clocks import duration
from games.workshop.edition import Edition
from games.workshop.forms.part import Description, PartForm

_GUARD = _("Seconds for which a card can always be answered")
_CLOCKS = {
    ("live", "turn"): (_("Seconds for a turn"), 1),
    ("live", "answer"): (_("Seconds to answer a card"), 1),
    ("live", "guard"): (_GUARD, 1),
    ("correspondence", "turn"): (_("Days for a turn"), DAY),
    ("correspondence", "answer"): (_("Hours to answer a card"), 3600),
    ("correspondence", "guard"): (_GUARD, 1),
}
"""Each with its label, and the seconds in its unit."""


class ClockField(forms.FloatField):
    """Takes and gives seconds, and shows them in its unit."""

    def __init__(self, clock: str, unit: int, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.clock, self.unit = clock, unit

    def in_units(self, seconds: float) -> float:
        units = seconds / self.unit
        return int(units) if units.is_integer() else units

    def clean(self, value: Any) -> float | None:
        if (units := super().clean(value)) is None:
            return None
        seconds: float = round(units * self.unit, 3)
        least, most = RANGES[self.clock]
        if not least <= seconds <= most:
            limits = {"least": duration(least), "most": duration(most)}
            raise forms.ValidationError(gettext("This clock takes from %(least)s to %(most)s.") % limits)
        return int(seconds) if seconds.is_integer() else seconds


class ClocksForm(PartForm):
    prefix = "clocks"

    def load(self, edition: Edition) -> None:
        self._clocks = edition.clocks
        for (pace, clock), (label, unit) in _CLOCKS.items():
            self.fields[f"{pace}_{clock}"] = field = ClockField(clock, unit, label=label)
            usual = getattr(DEFAULT_CLOCKS[pace], clock)
            field.help_text = gettext("Usually %(time)s.") % {"time": duration(usual)}
            if clock in edition.clocks.get(pace, {}):
                self.initial[f"{pace}_{clock}"] = field.in_units(edition.clocks[pace][clock])

    def write(self, edition: Edition) -> Edition:
        clocks: Clocks = {}
        for pace, clock in _CLOCKS:
            if (seconds := self.cleaned_data[f"{pace}_{clock}"]) is not None:
                clocks.setdefault(pace, {})[clock] = seconds
        return replace(edition, clocks=clocks)

    def describe(self) -> Description:
        for (pace, clock), (label, _unit) in _CLOCKS.items():
            seconds = self._clocks.get(pace, {}).get(clock)
            value = gettext("the usual time") if seconds is None else duration(seconds)
            yield f"clocks-{pace}_{clock}", (f"{label} ({Pace(pace).label})", value)

    def paces(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (str(capfirst(pace.label)), [each for each in self if each.name.startswith(pace)])
            for pace in Pace
        ]
