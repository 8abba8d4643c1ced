"""django-allauth's forms that take a password. `forms` can't hold them, since allauth imports that first."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.fields import SetPasswordField
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import addresses
from accounts.forms import AddressForm
from accounts.models import User

HELD = "held_sign_up"
"""In the session: a sign-up whose address was taken, which a corrected address can still complete."""


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    """Asks for an address only where the site can send mail."""

    def __init__(self, *args: Any, held_password: str = "", **kwargs: Any) -> None:
        """`held_password` is the hash of one that has passed this form before."""
        super().__init__(*args, **kwargs)
        self.held_password = held_password
        if held_password:
            del self.fields["password1"]
        if not settings.HAS_MAIL_SERVER:
            del self.fields["email"]

    def validate_unique_email(self, value: str) -> str:
        self.account_already_exists = addresses.is_taken(value)
        return value

    def try_save(self, request: HttpRequest) -> Any:
        request.session.pop(HELD, None)
        if self.account_already_exists:
            fields = dict(self.cleaned_data)
            password = self.held_password or make_password(fields.pop("password1"))
            request.session[HELD] = {"fields": fields, "password": password, "next": request.POST.get("next")}
        return super().try_save(request)


class CompletionForm(AddressForm):
    """What a guest lacks: a password, and an address where the site can send mail."""

    def __init__(self, data: Any, *, guest: User) -> None:
        super().__init__(data)
        self.fields["password"] = SetPasswordField(label=_("Password"))
        self.fields["password"].user = guest  # type: ignore[attr-defined]
        if not settings.HAS_MAIL_SERVER:
            del self.fields["email"]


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
