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
    """Or an empty string."""
    address = EmailAddress.objects.get_verified(user)
    return address.email if address else ""


def unconfirmed(user: User) -> str:
    """Or an empty string. A command can have stored one of which django-allauth has no row yet."""
    address = EmailAddress.objects.get_new(user)
    return address.email if address else "" if confirmed(user) else user.email.lower()


def must_confirm(user: User) -> bool:
    """Only before the first login, so that setting a mail server locks nobody out."""
    is_new = user.signed_up_by_mail and not user.last_login
    return bool(settings.HAS_MAIL_SERVER and is_new and user.email and not confirmed(user))


def is_taken(address: str) -> bool:
    """An account that is in use and has never confirmed its address may have named a stranger's."""
    waiting = Q(user__signed_up_by_mail=True, user__last_login=None)
    return bool(EmailAddress.objects.filter(Q(verified=True) | waiting, email=address).exists())


def accounts_of(address: str) -> QuerySet[User]:
    """The one that has confirmed it, or else those that have no other."""
    sure = EmailAddress.objects.filter(verified=True)
    owner = User.objects.filter(pk__in=sure.filter(email=address).values("user"))
    return owner or User.objects.filter(email__iexact=address).exclude(pk__in=sure.values("user"))


@transaction.atomic
def replace(user: User, address: str) -> None:
    """The account's only address, not yet confirmed. Links that went to another stop working."""
    EmailAddress.objects.filter(user=user).delete()
    user.email = address.lower()
    user.save(update_fields=["email"])
    if address:
        EmailAddress.objects.create(user=user, email=user.email, primary=True)


@transaction.atomic
def propose(user: User, address: str) -> None:
    """It takes the place of a confirmed address once it is confirmed itself. An empty one withdraws it."""
    if not confirmed(user):
        replace(user, "")
    EmailAddress.objects.filter(user=user, verified=False).delete()
    if address:
        EmailAddress.objects.create(user=user, email=address)


def vouch_for(user: User) -> bool:
    """Confirms the account's address with no mail. False if it has none, or another account's."""
    if not user.email:
        return False
    address, _created = EmailAddress.objects.get_or_create(user=user, email=user.email.lower())
    return bool(address.set_verified() and address.set_as_primary())


def send_link(request: HttpRequest, user: User | None, address: str) -> mail.Outcome:
    """Where the address is somebody else's, a mail says so instead. Only its reader learns which it was."""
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
