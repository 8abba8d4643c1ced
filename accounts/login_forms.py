"""django-allauth's forms that take the password."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from django.conf import settings
from django.utils.translation import gettext as _


class SignIn(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        hints = self.fields["login"].widget.attrs
        hints["autocomplete"] = "username"
        if not settings.HAS_MAIL_SERVER:
            hints["placeholder"] = _("Username")


class ChangePassword(forms.ChangePasswordForm):  # type: ignore[misc]
    def clean_oldpassword(self) -> str:
        """Count a wrong one as a failed login, or this form would be a faster way to guess."""
        password: str = self.cleaned_data["oldpassword"]
        if not get_adapter().reauthenticate(self.user, password):
            raise get_adapter().validation_error("enter_current_password")
        return password
