"""The fields that the forms of seasons and cups share. `competitions/parts/terms_fields.html` draws them."""

import secrets
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from accounts.models import User
from games.community.competitions import terms
from games.community.competitions.models import LONGEST_NAME
from games.engine import SEATS, Json
from games.models import Group
from games.pages.forms import turn_days_field
from games.services import descriptions, variants
from games.services.timing import clocks


class _WallClockField(forms.DateTimeField):
    """Takes an hour that comes twice as its first. A form can show one, and has to take it back."""

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone" or not error.params:
                raise
            typed, zone = error.params["datetime"], error.params["current_timezone"]
        time: datetime = typed.replace(tzinfo=zone).astimezone(UTC)
        if time.astimezone(zone).replace(tzinfo=None) != typed:
            raise forms.ValidationError(_("The clocks skip that time in your time zone. Choose another."))
        return time


def time_field(label: Any) -> forms.DateTimeField:
    """Return an optional field for a time in the viewer's zone."""
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return _WallClockField(label=label, required=False, widget=widget)


class TermsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    variant = forms.ChoiceField(
        label=_("Game"), error_messages={"invalid_choice": _("That game isn't on offer now. Choose another.")}
    )
    table_size = forms.TypedChoiceField(
        label=_("Players at a table"),
        choices=[(size, str(size)) for size in range(2, len(SEATS) + 1)],
        coerce=int,
        initial=terms.USUAL_TABLE_SIZE,
        widget=forms.RadioSelect,
    )
    turn_days = turn_days_field(_("“Usual” is the group's clock, or else the game's."))
    starts = time_field(_("First round"))
    key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, max_length=64, required=False)

    def __init__(self, data: QueryDict | None, user: User, group: Group, initial: Json | None = None) -> None:
        usual = variants.default()
        super().__init__(data, label_suffix="", initial={"variant": usual and usual.name} | (initial or {}))
        offered = variants.choices(user, self.initial["variant"], group)
        self.variants = [asdict(descriptions.summary(each)) for each in offered]
        self.fields["variant"].choices = [(each.name, each.name) for each in offered]  # type: ignore[attr-defined]
        zone = timezone.get_current_timezone_name()
        self.fields["starts"].help_text = gettext("In your time zone, %s. Empty means at once.") % zone

    def terms(self) -> Json:
        """Return the arguments of `terms.new`, but for the pace. The clock is one by correspondence."""
        data = self.cleaned_data
        clock = {"turn": data["turn_days"] * clocks.DAY} if data["turn_days"] else {}
        return {name: data[name] for name in ("name", "variant", "table_size", "starts", "key")} | {
            "clock": clock
        }
