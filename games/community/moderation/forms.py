from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.community.moderation.models import LONGEST_NOTE, Reason


def note_field(label: Any, help_text: Any = "", *, required: bool = False) -> forms.CharField:
    widget = forms.Textarea({"rows": 3, "dir": "auto"})
    return forms.CharField(
        label=label, help_text=help_text, required=required, max_length=LONGEST_NOTE, widget=widget
    )


class TextReportForm(forms.Form):
    reason = forms.ChoiceField(
        label=_("What is wrong?"),
        choices=[choice for choice in Reason.choices if choice[0] != Reason.CHEATING],
        widget=forms.RadioSelect,
    )
    comment = note_field(_("Anything to add?"))


class ReportForm(forms.Form):
    player: forms.Field = forms.CharField(label=_("Who?"), max_length=40)
    reason = forms.ChoiceField(label=_("What is wrong?"), choices=Reason.choices, widget=forms.RadioSelect)
    comment = note_field(_("Anything to add?"))

    def __init__(self, *args: Any, names: list[str], **kwargs: Any) -> None:
        """With `names`, the player is one of those."""
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if names:
            label = self.fields["player"].label
            self.fields["player"] = forms.ChoiceField(label=label, choices=[(name, name) for name in names])
