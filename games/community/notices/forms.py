from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.community.notices.choices import FIELDS
from games.community.notices.models import Mailing, Preferences


class NoticesForm(forms.ModelForm):  # type: ignore[type-arg]
    mail = forms.ChoiceField(label=_("Email"), choices=Mailing.choices, widget=forms.RadioSelect)
    digest_hour = forms.TypedChoiceField(
        label=_("Time of the daily mail"), choices=[(hour, f"{hour:02}:00") for hour in range(24)], coerce=int
    )
    push = forms.BooleanField(label=_("Send push to my browsers"), required=False)
    reminders = forms.BooleanField(
        label=_("Warn me when my time is running out, also between daily mails"), required=False
    )
    invitations = forms.BooleanField(label=_("Tell me when I am invited"), required=False)

    class Meta:
        model = Preferences
        fields = FIELDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        if not settings.HAS_MAIL_SERVER:
            del self.fields["mail"], self.fields["digest_hour"]
            self.fields["reminders"].label = _("Warn me when my time is running out")
