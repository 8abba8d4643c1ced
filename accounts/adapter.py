"""Where the site departs from django-allauth's defaults."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import check_new_name, save_if_still_free

logger = logging.getLogger(__name__)


def _on_site(url: str) -> str:
    """A link in a mail goes to the site's address, whichever one the request came by."""
    return f"{settings.SITE_URL}{urlsplit(url).path}"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_login_stages(self) -> list[str]:
        ours = {"allauth.account.stages.EmailVerificationStage": "accounts.stages.VerifyAddressIfAny"}
        return [ours.get(stage, stage) for stage in super().get_login_stages()]

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = super().clean_username(username, shallow)
        if not shallow:
            check_new_name(name)
        return name

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        """Hashing the password takes long enough for somebody else to take the name."""
        super().save_user(request, user, form, commit=False)
        if commit:
            save_if_still_free(user)
        return user

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        """Only somebody who knows the password gets here, so the reason for a suspension can be shown."""
        if suspension := getattr(user, "suspension", None):
            return render(request, "moderation/suspended.html", {"suspension": suspension}, status=403)
        response: HttpResponse = super().respond_user_inactive(request, user)
        return response

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _on_site(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _on_site(super().get_reset_password_from_key_url(key))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        links = {
            key: _on_site(context[key]) for key in ("signup_url", "password_reset_url") if key in context
        }
        site = {"name": "madsite", "domain": settings.SITE_URL}
        try:
            super().send_mail(template_prefix, email, context | links | {"current_site": site})
        except OSError as error:
            logger.error("Couldn't send mail by MADSITE_SMTP_URL: %s", error)
            messages.error(self.request, _("We couldn't send the mail. Please try again in a few minutes."))
