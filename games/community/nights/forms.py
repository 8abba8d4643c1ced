"""The form with which a member plans a night or changes it."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from accounts.models import User
from games.community.competitions.forms import time_field
from games.community.nights import schedule, terms
from games.community.nights.models import LONGEST_NAME, Night
from games.engine import SEATS, Json
from games.models import Group, Level
from games.pages.forms import CLOCK_FIELDS, LEVELS, add_refusal
from games.problems import Problem
from games.services import descriptions, variants

USUAL_HOUR = 20
_CLOCKS = {field: clock for field, (clock, _unit) in CLOCK_FIELDS["live"].items()}


def _seats_field(label: Any, help_text: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=[("", _("Usual")), *((size, str(size)) for size in range(2, len(SEATS) + 1))],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )


class NightForm(forms.Form):
    levels = LEVELS
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    starts = time_field(_("When"))
    weekly = forms.BooleanField(label=_("Every week"), required=False)
    variant = forms.ChoiceField(
        label=_("Game"), error_messages={"invalid_choice": _("That game isn't on offer now. Choose another.")}
    )
    least_seats = _seats_field(
        _("Computer players fill a table up to"), _("“Usual” adds only as many as the game needs.")
    )
    most_seats = _seats_field(
        _("Most players at a table"), _("More people make several tables. “Usual” is the game's most.")
    )
    bot_level = forms.ChoiceField(
        label=_("How well the computer plays"), choices=Level, initial=Level.EASY, required=False
    )
    turn_seconds = forms.FloatField(label=_("Seconds for a turn"), required=False)
    answer_seconds = forms.FloatField(label=_("Seconds to answer a card"), required=False)
    guard_seconds = forms.FloatField(
        label=_("Seconds for which a card can always be answered"), required=False
    )
    key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, max_length=64, required=False)

    def __init__(self, data: QueryDict | None, user: User, group: Group, night: Night | None = None) -> None:
        initial = _as_it_is(night) if night else _usual(group)
        super().__init__(data, label_suffix="", initial=initial)
        offered = variants.choices(user, initial["variant"], group)
        self.variants = [asdict(descriptions.summary(each)) for each in offered]
        self.fields["variant"].choices = [(each.name, each.name) for each in offered]  # type: ignore[attr-defined]
        starts = self.fields["starts"]
        starts.required = True
        starts.help_text = gettext("In your time zone, %s.") % timezone.get_current_timezone_name()
        # The next date can change while the form is open, and the old one must not move the night back.
        starts.show_hidden_initial = bool(night)

    def terms(self) -> Json:
        """Return the arguments of `planning.create`."""
        data = self.cleaned_data
        clock = {clock: data[field] for field, clock in _CLOCKS.items() if data[field] is not None}
        rest = {name: value for name, value in data.items() if name not in _CLOCKS}
        chosen = rest | {"clock": clock, "bot_level": data["bot_level"] or Level.EASY}
        # A form that Back has brought again, filled in otherwise, plans another night.
        return chosen | {"key": data["key"] and hashlib.sha256(repr(chosen).encode()).hexdigest()}

    def changes(self) -> Json:
        """Return the arguments of `planning.change`. A time that was left as it was shown moves nothing."""
        left_out = {"key"} if "starts" in self.changed_data else {"key", "starts"}
        return {name: value for name, value in self.terms().items() if name not in left_out}

    def refuse(self, problem: Problem) -> None:
        field = next((field for field, clock in _CLOCKS.items() if problem.field == f"clock.{clock}"), None)
        if field:
            self.add_error(field, problem.text)
        else:
            add_refusal(self, problem)

    def has_more(self) -> bool:
        """Return whether anything is set or wrong among the fields that are folded away."""
        return any(self[name].value() or self[name].errors for name in ("most_seats", *_CLOCKS))


def _usual(group: Group) -> Json:
    first = variants.of_group(group).first() or variants.default()
    soon = timezone.localtime(timezone.now() + timedelta(hours=24 - USUAL_HOUR + 1))
    starts = soon.replace(hour=USUAL_HOUR, minute=0, second=0, microsecond=0)
    return {"variant": first and first.name, "starts": starts, "least_seats": "", "most_seats": ""}


def _as_it_is(night: Night) -> Json:
    starts = schedule.next_start(night, timezone.now())
    return {
        "name": night.name,
        "starts": timezone.localtime(starts).replace(second=0, microsecond=0),
        "weekly": night.weekly,
        "variant": terms.variant(night).name,
        "least_seats": night.least_seats or "",
        "most_seats": night.most_seats or "",
        "bot_level": night.bot_level,
    } | {field: night.clock.get(clock) for field, clock in _CLOCKS.items()}
