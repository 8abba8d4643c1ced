"""The form that asks for a trial."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games import engine
from games.services.lobby.seating import USUAL_SEATS
from games.services.variants import nearest_seats

USUAL_GAMES = 300
MOST_GAMES = 1000


class TrialForm(forms.Form):
    games = forms.IntegerField(label=_("Games"), min_value=1, max_value=MOST_GAMES, initial=USUAL_GAMES)

    def __init__(self, rules: engine.Variant, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["seats"] = forms.IntegerField(
            label=_("Seats"),
            min_value=rules.min_seats,
            max_value=rules.max_seats,
            initial=nearest_seats(rules, USUAL_SEATS),
        )
