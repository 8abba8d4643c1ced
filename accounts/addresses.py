"""An account's mail address. Beside a confirmed one it can have a new one, which counts for nothing yet."""

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.core import ratelimit
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts import mail
from accounts.models import User


def confirmed(user: User) -> str:
    """Return the account's confirmed address, or an empty string."""
    address = EmailAddress.objects.get_verified(user)
    return address.email if address else ""


def unconfirmed(user: User) -> str:
    """Return the address that waits to be confirmed, or an empty string.

    A command can have stored one of which django-allauth has no row yet.
    """
    address = EmailAddress.objects.get_new(user)
    return address.email if address else "" if confirmed(user) else user.email.lower()


def must_confirm(user: User) -> bool:
    """Whether the address must be confirmed first. Only before the first login, so nobody is locked out."""
    is_new = user.signed_up_by_mail and not user.last_login
    return bool(settings.HAS_MAIL_SERVER and is_new and user.email and not confirmed(user))


def is_taken(address: str) -> bool:
    """Whether an account has confirmed the address, or signed up with it and is about to.

    One that is in use and has never confirmed its address may have named a stranger's.
    """
    waiting = Q(user__signed_up_by_mail=True, user__last_login=None)
    return bool(EmailAddress.objects.filter(Q(verified=True) | waiting, email=address).exists())


def accounts_of(address: str) -> QuerySet[User]:
    """Return the account that has confirmed the address, or else those that name it and have no other."""
    sure = EmailAddress.objects.filter(verified=True)
    owner = User.objects.filter(pk__in=sure.filter(email=address).values("user"))
    return owner or User.objects.filter(email__iexact=address).exclude(pk__in=sure.values("user"))


@transaction.atomic
def replace(user: User, address: str) -> None:
    """Make this the account's only address, not yet confirmed. Links that went to another stop working."""
    EmailAddress.objects.filter(user=user).delete()
    user.email = address.lower()
    user.save(update_fields=["email"])
    if address:
        EmailAddress.objects.create(user=user, email=user.email, primary=True)


@transaction.atomic
def propose(user: User, address: str) -> None:
    """Add an address that replaces the confirmed one once it is confirmed. An empty one withdraws it."""
    if not confirmed(user):
        replace(user, "")
    EmailAddress.objects.filter(user=user, verified=False).delete()
    if address:
        EmailAddress.objects.create(user=user, email=address)


def confirm_without_mail(user: User) -> bool:
    """Confirm the account's address. Return False if it has none, or another account's."""
    if not user.email:
        return False
    address, _created = EmailAddress.objects.get_or_create(user=user, email=user.email.lower())
    return bool(address.set_verified() and address.set_as_primary())


def send_link(request: HttpRequest, user: User | None, address: str) -> mail.Outcome:
    """Mail a link that confirms the address, or a note that it is somebody else's.

    Only the mail's reader learns which it was.
    """
    if not ratelimit.consume(request, action="confirm_email", key=address):
        return mail.Outcome.TOO_MANY
    if user and not EmailAddress.objects.is_verified(address):
        row, _created = EmailAddress.objects.get_or_create(user=user, email=address)
        path = reverse("account_confirm_email", args=[EmailConfirmationHMAC(row).key])
        outcome = mail.send("email_confirmation", address, user=user, link=settings.SITE_URL + path)
    else:
        outcome = mail.send("account_already_exists", address)
    if outcome != mail.Outcome.SENT:
        ratelimit.clear(request, action="confirm_email", key=address)
    return outcome
