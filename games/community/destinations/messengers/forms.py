"""The forms that add a messenger, change it, and take a player's handle."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address
from games.community.destinations.forms import name_field, pasted_field
from games.community.destinations.messengers.services import MESSENGERS
from games.community.notices.models import Destination
from games.pages.forms import AS_TYPED, QuietHoursForm


class AddForm(forms.Form):
    def __init__(self, data: QueryDict | None, service: str) -> None:
        super().__init__(data, label_suffix="")
        for key, field in MESSENGERS[service].fields.items():
            self.fields[key] = pasted_field(field.label, field.help, required=field.required)
        self.fields["name"] = name_field()

    def typed(self) -> Address:
        return Address(**{key: value for key, value in self.cleaned_data.items() if key != "name"})


class SettingsForm(QuietHoursForm):
    name = name_field()
    waits = forms.BooleanField(label=_("Say whom a game waits for"), required=False)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)

    def __init__(self, data: QueryDict | None, messenger: Destination) -> None:
        initial = {key: getattr(messenger, key) for key in ("name", "waits", "language")}
        initial |= {"start": messenger.quiet_from, "end": messenger.quiet_until}
        super().__init__(data, initial=initial, label_suffix="")
        if messenger.user_id:
            self.fields = {"name": self.fields["name"]}

    def chosen(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        if "start" in chosen:
            chosen["quiet_hours"] = {"from": chosen.pop("start"), "until": chosen.pop("end")}
        return chosen


class HandleForm(forms.Form):
    handle = forms.CharField(
        label=_("Your handle"), required=False, max_length=300, widget=forms.TextInput(AS_TYPED)
    )
