"""The forms that found a group, invite to it and change its settings."""

import hashlib
import secrets
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import time_zone_choices
from games.community.groups.founding import LONGEST_ABOUT, LONGEST_NAME
from games.engine import Json
from games.models import Group, Pace
from games.pages.forms import AS_TYPED, HOUR, Tile, add_refusal
from games.problems import Problem
from games.services.timing.clocks import DAY, RANGES

ACCESS = (
    Tile("private", _("Private"), _("Only members see it. They come by link or invitation.")),
    Tile(
        "public", _("Public"), _("Anybody who is signed in sees its members and results, but not its talk.")
    ),
    Tile("open", _("Open to all"), _("Public, and anybody with an account can join and read the talk.")),
)
CLOCKS = {
    "live_turn": (Pace.LIVE, "turn", 1, _("Seconds for a turn")),
    "live_answer": (Pace.LIVE, "answer", 1, _("Seconds to answer a card")),
    "slow_turn": (Pace.CORRESPONDENCE, "turn", DAY, _("Days for a turn")),
    "slow_answer": (Pace.CORRESPONDENCE, "answer", HOUR, _("Hours to answer a card")),
}
"""For each field its pace, its clock, the seconds in its unit, and its label."""


class _GroupForm(forms.Form):
    accesses = ACCESS
    name = forms.CharField(label=_("The group's name"), max_length=LONGEST_NAME)
    about = forms.CharField(
        label=_("A few words about it, if you like"),
        required=False,
        widget=forms.Textarea({"rows": 3, "maxlength": LONGEST_ABOUT}),
    )
    access = forms.ChoiceField(
        label=_("Who can see it"), choices=[each[:2] for each in ACCESS], initial="private", required=False
    )

    def _settings(self, names: list[str]) -> Json:
        chosen = {name: self.cleaned_data[name] for name in names}
        if access := chosen.pop("access", None):
            chosen |= {"private": access == "private", "open": access == "open"}
        return chosen


class FoundingForm(_GroupForm):
    key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, max_length=64, required=False)

    def settings(self) -> Json:
        """Return the arguments of `found`. After Back, other words in the form make another group."""
        chosen, key = self._settings(["name", "about", "access"]), self.cleaned_data["key"]
        return chosen | {"key": key and hashlib.sha256(f"{key} {chosen}".encode()).hexdigest()}


class InviteeForm(forms.Form):
    name = forms.CharField(
        label=_("Or invite a player by name"),
        max_length=40,
        widget=forms.TextInput(AS_TYPED),
    )


class SettingsForm(_GroupForm):
    """It carries what it first showed, so that a page that was left open undoes nobody else's change."""

    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=time_zone_choices,
        help_text=_("Rounds and game nights keep their hour in it. Everybody still sees times in their own."),
    )

    def __init__(self, data: QueryDict | None, group: Group) -> None:
        access = "private" if group.private else "open" if group.open else "public"
        initial: Json = {"name": group.name, "about": group.about, "time_zone": group.time_zone}
        super().__init__(data, initial=initial | {"access": access}, label_suffix="")
        self.group = group
        for name, (pace, clock, unit, label) in CLOCKS.items():
            self.fields[name] = forms.FloatField(
                label=label, required=False, min_value=0, max_value=int(RANGES[clock][1] / unit)
            )
            if seconds := group.clocks.get(pace, {}).get(clock):
                self.initial[name] = f"{seconds / unit:g}"
        for field in self.fields.values():
            field.show_hidden_initial = True

    def first_access(self) -> Any:
        return self["access"].as_hidden(only_initial=True)

    def settings(self) -> Json:
        """Return what was changed, as the arguments of `change`."""
        clocks: dict[str, dict[str, float]] = {}
        for name in CLOCKS.keys() & self.changed_data:
            pace, clock, unit, _label = CLOCKS[name]
            own = clocks.setdefault(pace, dict(self.group.clocks.get(pace, {})))
            own.pop(clock, None)
            if self.cleaned_data[name] is not None:
                own[clock] = round(self.cleaned_data[name] * unit, 3)
        return self._settings([name for name in self.changed_data if name not in CLOCKS]) | {"clocks": clocks}

    def refuse(self, problem: Problem) -> None:
        at = {f"clocks.{pace}.{clock}": name for name, (pace, clock, *_rest) in CLOCKS.items()}
        problem.field = at.get(problem.field or "", problem.field)
        add_refusal(self, problem)
