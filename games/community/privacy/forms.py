"""django-allauth's forms for a two-factor code, made easier to fill in."""

from typing import Any

from allauth.mfa.base import forms as base
from allauth.mfa.totp import forms as totp
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop


class CodeField(forms.CharField):
    """A field that ignores spaces, since apps show a code as “123 456”."""

    def __init__(self, *, autofocus: bool) -> None:
        hints = {"autocomplete": "one-time-code", "inputmode": "numeric", "autofocus": autofocus}
        super().__init__(label=_("Code"), widget=forms.TextInput(hints))

    def to_python(self, value: Any) -> str:
        return "".join((super().to_python(value) or "").split())


class SignIn(base.AuthenticateForm):  # type: ignore[misc]
    code = CodeField(autofocus=True)


class Confirm(base.ReauthenticateForm):  # type: ignore[misc]
    code = CodeField(autofocus=True)


class TurnOn(totp.ActivateTOTPForm):  # type: ignore[misc]
    code = CodeField(autofocus=False)


# django-allauth's own German for these says "Sie". See `accounts.wording`.
RETRANSLATED = (
    gettext_noop("Use your password"),
    gettext_noop("Use authenticator app or code"),
    gettext_noop("Enter an authenticator code:"),
    gettext_noop("You cannot generate recovery codes without having two-factor authentication enabled."),
)
