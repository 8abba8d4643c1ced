"""The forms with which an organiser plans a cup, changes it, and corrects a result."""

from datetime import timedelta

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.community.competitions.cups import corrections, organising
from games.community.competitions.forms import TermsForm, time_field
from games.community.competitions.models import LONGEST_NAME, Competition, Fixture
from games.engine import Json
from games.models import Group, Pace
from games.pages.forms import Tile

PACES = (
    Tile(Pace.LIVE, _("Live"), _("Everybody plays at once, round after round.")),
    Tile(Pace.CORRESPONDENCE, _("By correspondence"), _("Each round begins when the last has ended.")),
)


def _rounds_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Rounds before the final"),
        choices=[(count, str(count)) for count in organising.ROUNDS],
        coerce=int,
        initial=organising.USUAL_ROUNDS,
        widget=forms.RadioSelect,
    )


def _ask_for_start(field: forms.Field) -> None:
    text = gettext("In your time zone, %s. Members can sign up until then, and you can start earlier.")
    field.required, field.help_text = True, text % timezone.get_current_timezone_name()


class CupForm(TermsForm):
    pace = forms.ChoiceField(label=_("Pace"), choices=Pace, initial=Pace.LIVE)
    planned_rounds = _rounds_field()
    play = forms.BooleanField(label=_("I play too"), required=False, initial=True)

    def __init__(self, data: QueryDict | None, user: User, group: Group) -> None:
        soon = timezone.localtime(timezone.now() + timedelta(minutes=90))
        super().__init__(data, user, group, {"starts": soon.replace(minute=0, second=0, microsecond=0)})
        self.paces = PACES
        _ask_for_start(self.fields["starts"])

    def terms(self) -> Json:
        """Return the arguments of `organising.create`."""
        own = {name: self.cleaned_data[name] for name in ("pace", "planned_rounds", "play")}
        return super().terms() | own | ({"clock": {}} if own["pace"] == Pace.LIVE else {})


class ChangeForm(forms.Form):
    """It sends back what each field was, so that an old page undoes nothing that has happened since."""

    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    starts = time_field(_("First round"))
    planned_rounds = _rounds_field()

    def __init__(self, data: QueryDict | None, cup: Competition) -> None:
        starts = timezone.localtime(cup.starts).replace(second=0, microsecond=0)
        initial = {"name": cup.name, "starts": starts, "planned_rounds": cup.planned_rounds}
        super().__init__(data, label_suffix="", initial=initial)
        _ask_for_start(self.fields["starts"])
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> Json:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class CorrectionForm(forms.Form):
    """It has a field for each seat, named by its letter."""

    reason = forms.CharField(label=_("Why"), max_length=corrections.LONGEST_REASON)

    def __init__(self, data: QueryDict | None, fixture: Fixture) -> None:
        super().__init__(data, label_suffix="")
        scores = list(fixture.scores.select_related("entrant__user").order_by("place", "seat"))
        choices = [*((place, str(place)) for place in range(1, len(scores) + 1)), ("", _("No place"))]
        for score in scores:
            self.fields[score.seat] = forms.TypedChoiceField(
                label=score.entrant.name,
                choices=choices,
                coerce=int,
                empty_value=None,
                required=False,
                initial=score.place,
                widget=forms.RadioSelect,
            )
        self.seats = [self[score.seat] for score in scores]

    def correction(self) -> Json:
        places = {seat.name: self.cleaned_data[seat.name] for seat in self.seats}
        return {"places": places, "reason": self.cleaned_data["reason"]}
