from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User, language_choices
from games.engine import SEATS, Json
from games.models import Pace
from games.services import variants

RELAXED = "relaxed"
RELAXED_CLOCK = {"answer": 30, "turn": 180}
"""A live game with time to read the cards."""

PACES = (
    (Pace.LIVE.value, _("Live"), _("Everybody is at the table. 40 seconds a turn.")),
    (RELAXED, _("Live, relaxed"), _("Time to read the cards. 3 minutes a turn.")),
    (Pace.CORRESPONDENCE.value, _("By correspondence"), _("Move when it suits you. 2 days a turn.")),
)


def _count_field(label: Any, counts: range, initial: int) -> forms.TypedChoiceField:
    choices = [(count, str(count)) for count in counts]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=initial, widget=forms.RadioSelect
    )


class TableForm(forms.Form):
    """Whether the numbers suit the variant is for `open_table` to say."""

    variant = forms.ChoiceField(label=_("Game"), initial=variants.DEFAULT_VARIANT)
    pace = forms.ChoiceField(label=_("Pace"), choices=[pace[:2] for pace in PACES], initial=Pace.LIVE.value)
    seats = _count_field(_("Seats, with yours"), range(2, len(SEATS) + 1), 4)
    bots = _count_field(_("Computer players among them"), range(len(SEATS)), 0)
    private = forms.BooleanField(label=_("Only for those who have the link"), required=False, initial=True)

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.variants = variants.published()
        self.paces = [{"name": name, "title": title, "text": text} for name, title, text in PACES]
        choices = [(variant["name"], variant["title"]) for variant in self.variants]
        self.fields["variant"].choices = choices  # type: ignore[attr-defined]

    def terms(self) -> Json:
        """The arguments of `open_table`."""
        relaxed = self.cleaned_data["pace"] == RELAXED
        return self.cleaned_data | ({"pace": Pace.LIVE, "clock": RELAXED_CLOCK} if relaxed else {})


class PreferencesForm(forms.ModelForm):  # type: ignore[type-arg]
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("Same as the browser")), *language_choices()],
    )

    class Meta:
        model = User
        fields = ("language", "time_zone")
        labels = {"time_zone": _("Time zone")}  # noqa: RUF012
        help_texts = {  # noqa: RUF012
            "time_zone": _("It also sets the weekday at tables that you open. Some MAD cards care.")
        }


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=60)
