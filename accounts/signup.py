"""The sign-up form. It asks for an address only where the site can send mail."""

from typing import Any

from allauth.account import forms
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from accounts import addresses

HELD = "held_sign_up"
"""In the session: a sign-up whose address was taken, which a corrected address can still complete."""


class SignupForm(forms.SignupForm):  # type: ignore[misc]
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
