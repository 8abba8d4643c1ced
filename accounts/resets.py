"""Links with which a forgotten password is replaced."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.urls import reverse

from accounts import addresses, mail
from accounts.models import User


def link(user: User) -> str:
    """Return a link that ends after three days, a change of password or address, or the next login."""
    parts = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return settings.SITE_URL + reverse("account_reset_password_from_key", kwargs=parts)


def send(address: str) -> mail.Outcome:
    """Mail links for the address's accounts. One with none gets a mail too, so the outcome tells nothing."""
    users = list(addresses.accounts_of(address))
    if not users:
        return mail.send("unknown_account", address)
    found = [(user, link(user) if user.is_active else "") for user in users]
    return mail.send("password_reset_key", address, accounts=found)
