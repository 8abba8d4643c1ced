from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.community.oauth.models import App
from games.community.oauth.own_apps import LONGEST_NAME
from games.pages.forms import AS_TYPED, Tile


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code that the app shows"),
        max_length=20,
        widget=forms.TextInput(AS_TYPED | {"autocapitalize": "characters"}),
    )


class AppForm(forms.Form):
    kinds = (
        Tile(
            "public", _("Public"), _("It runs in a browser, on a phone or in a terminal, and has no secret.")
        ),
        Tile("confidential", _("Confidential"), _("It runs on a server, which can keep a secret.")),
    )
    name = forms.CharField(
        label=_("The app's name"),
        max_length=LONGEST_NAME,
        help_text=_("Players see it beside your own name when they log in."),
    )
    kind = forms.ChoiceField(label=_("Its kind"), choices=[each[:2] for each in kinds], initial="public")
    redirect_uris = forms.CharField(
        label=_("Redirect addresses"),
        required=False,
        widget=forms.Textarea(AS_TYPED | {"rows": "3"}),
        help_text=_(
            "Where a login leads back to, one a line: https://example.org/callback, "
            "http://127.0.0.1/callback for any port, or org.example.app:/callback."
        ),
    )
    device_code = forms.BooleanField(
        label=_("It may log in by device code"),
        required=False,
        help_text=_("The player types a code on this site. That is for a public app with no browser."),
    )

    def __init__(self, data: QueryDict | None, app: App | None = None) -> None:
        super().__init__(data, label_suffix="")
        if app:
            self.initial = {key: getattr(app, key) for key in ("name", "redirect_uris", "device_code")}
            del self.fields["kind"]
            if app.confidential:
                del self.fields["device_code"]

    def clean_redirect_uris(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["redirect_uris"].splitlines() if line.strip()]
