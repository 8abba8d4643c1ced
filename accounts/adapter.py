"""Where the site departs from django-allauth's defaults."""

from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.mail.message import sanitize_address
from django.core.validators import EmailValidator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import addresses, passwords
from accounts.capitals import caseless
from accounts.models import User
from accounts.names import check_new_name, save_if_still_free

_MISMATCH = gettext_lazy(
    "That didn't sign you in. Check what you typed. After five wrong passwords, wait five minutes."
)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _MISMATCH,
        "email_password_mismatch": _MISMATCH,
    }

    def get_login_stages(self) -> list[str]:
        ours = {
            "allauth.account.stages.EmailVerificationStage": "accounts.stages.ConfirmAddress",
            "allauth.mfa.stages.AuthenticateStage": "accounts.stages.AskForCode",
        }
        return [ours.get(stage, stage) for stage in super().get_login_stages()]

    def post_login(self, request: HttpRequest, user: User, **login: Any) -> HttpResponse:
        """Lead the first login to where the sign-up was bound. A mail's link often opens another browser."""
        if user.bound_for:
            login["redirect_url"] = login["redirect_url"] or user.bound_for
            User.objects.filter(pk=user.pk).update(bound_for="")
        response: HttpResponse = super().post_login(request, user, **login)
        return response

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = super().clean_username(username, shallow=True)
        if shallow:
            return name
        if User.named(name):
            raise ValidationError(_("That name is taken. If it is yours, sign in."), "taken")
        check_new_name(name)
        return name

    def clean_email(self, email: str) -> str:
        """Refuse a host that Django's forms let through, but that its mail can't spell."""
        try:
            sanitize_address(email, "utf-8")
        except ValueError as error:
            raise ValidationError(EmailValidator.message, "invalid") from error
        return email

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """Save a new account if its name is still free. Hashing takes long enough for somebody to take it."""
        super().save_user(request, user, form, commit=False)
        user.password = form.held_password or user.password
        user.signed_up_by_mail = settings.HAS_MAIL_SERVER
        if commit:
            save_if_still_free(user)
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """Return the account, suspended or not, that has this password and this name or address.

        django-allauth's own finds a name by the database's idea of capitals. An account that is locked under
        its other name gets the answer for a wrong password, since any other would tell whose address it is.
        """
        self.pre_authenticate(request, **credentials)
        typed, password = credentials["username"], credentials["password"]
        by_address = addresses.accounts_of(typed.lower()) if "@" in typed else ()
        hashed = False
        for user in dict.fromkeys(filter(None, [*by_address, User.named(typed)])):
            with suppress(passwords.TooManyTries):
                if passwords.is_right(request, user, password):
                    self._rollback_login_failed_rl_usage()
                    return user
                hashed = True
        if not hashed:
            make_password(password)  # A quick answer would tell, too.
        return None

    def reauthenticate(self, user: User, password: str) -> bool:
        try:
            return passwords.is_right(context.request, user, password)
        except passwords.TooManyTries as error:
            raise self.validation_error("too_many_login_attempts") from error

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Count failed logins by name alone.

        django-allauth adds the `Host` header, which a visitor can vary.
        """
        return f"login:{caseless(credentials.get('email') or credentials['username'])}"

    def set_password(self, user: User, password: str) -> None:
        """Save only the password, lest a suspension or a deletion during the hashing be undone."""
        user.set_password(password)
        user.save(update_fields=["password"])
        passwords.forget_wrong_ones(context.request, user)
        self._delete_login_attempts_cached_email(context.request, username=user.username)

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        """Show the reason for a suspension. Only somebody who knows the password gets here."""
        if suspension := getattr(user, "suspension", None):
            return render(request, "moderation/suspended.html", {"suspension": suspension}, status=403)
        response: HttpResponse = super().respond_user_inactive(request, user)
        return response
