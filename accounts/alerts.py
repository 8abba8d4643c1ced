"""Telling an account's confirmed address of each change to the ways into the account."""

from typing import Any

from allauth.account import signals
from allauth.account.models import EmailAddress
from allauth.core import context
from allauth.mfa import signals as mfa_signals
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.contrib import messages
from django.dispatch import receiver
from django.utils import translation
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from accounts import addresses, mail
from accounts.models import User
from accounts.preferences import usual_language

CHANGES = {
    "new address": _("Somebody asked to change the address to %(new)s. That happens once it is confirmed."),
    "address": _("The address was changed to %(new)s. This one gets no more mail."),
    "no address": _("The address was removed. It gets no more mail."),
    "password": _(
        "The password was changed. Other browsers are signed out, API tokens are revoked, and push is off."
    ),
    "reset link": _("An admin made a link with which a new password can be set."),
    "two-factor on": _("Two-factor login was turned on."),
    "two-factor off": _("Two-factor login was turned off."),
    "recovery codes": _("New recovery codes were made. The old ones no longer work."),
    "token": _("A new API token was made."),
    "app": _("The app “%(new)s” was let into the account. You can revoke it in your preferences."),
    "own app": _("An app was registered with the account, or one of its apps was changed."),
    "deleted": _("The account was deleted."),
}


def tell(user: User, change: str, *, at: str | None = None, new: str = "") -> None:
    """Mail one of `CHANGES` to the account. Call it outside a transaction.

    `at` is the confirmed address, where the change has taken it away.
    """
    address = addresses.confirmed(user) if at is None else at
    if not (settings.HAS_MAIL_SERVER and address):
        return
    # The active language can be that of an admin, a command or a thief.
    with translation.override(usual_language(user) or get_language()):
        outcome = mail.send("change", address, user=user, change=CHANGES[change] % {"new": new})
    if outcome != mail.Outcome.SENT and context.request:
        text = gettext("We couldn't send the mail that tells the account's address of this change.")
        messages.warning(context.request, text)


@receiver(signals.email_changed)
def _address_changed(user: User, from_email_address: EmailAddress | None, **signal: Any) -> None:
    if from_email_address and from_email_address.verified:
        tell(user, "address", at=from_email_address.email, new=signal["to_email_address"].email)


@receiver([mfa_signals.authenticator_added, mfa_signals.authenticator_removed])
def _app_changed(user: User, authenticator: Authenticator, signal: Any, **rest: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        tell(user, "two-factor on" if signal is mfa_signals.authenticator_added else "two-factor off")


@receiver(mfa_signals.authenticator_reset)
def _codes_renewed(user: User, **signal: Any) -> None:
    tell(user, "recovery codes")
