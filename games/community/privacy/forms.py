"""django-allauth's forms for a two-factor code, made easier to fill in."""

from typing import Any

from allauth.mfa.base import forms as base
from allauth.mfa.totp import forms as totp
from django import forms
from django.utils.translation import gettext_lazy as _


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
