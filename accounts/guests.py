"""A guest is an account that has no password yet. Giving it one completes it, and it keeps all its games."""

import re
import unicodedata
from datetime import timedelta

from django.contrib.auth import SESSION_KEY, update_session_auth_hash
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import addresses, mail
from accounts.models import User, time_zone_choices
from accounts.names import check_new_name

KEPT_FOR = timedelta(days=180)
"""From a guest's last use."""
USE_NOTED_EVERY = timedelta(days=1)
RESENT_WITHIN = timedelta(minutes=10)
LONGEST_NAME = 40
APOSTROPHES = "'\u2019"
EMOJI_STYLE = "\ufe0f"
NUMBERS_TRIED = range(2, 100)


def as_name(typed: str) -> str:
    """Make a name of what a person calls themselves. No name has a space, an emoji or an apostrophe."""
    kept = (char for char in unicodedata.normalize("NFKC", typed) if not _is_ornament(char))
    return "_".join("".join(kept).split()) or typed


def _is_ornament(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sk", "Cf") or char in APOSTROPHES + EMOJI_STYLE


def unsaved(name: str, *, time_zone: str = "", sender: str = "") -> User:
    """Return a new guest, or raise `ValidationError` unless the name is fit and free.

    `sender` is a secret of the browser that asks, by which `just_made` knows it again.
    """
    if User.named(name):
        raise ValidationError(_("That name is taken."), "taken")
    check_new_name(name)
    if not re.search(User.username_validator.regex, name):
        raise ValidationError(_("A name can hold letters, digits and @ . + - _"), "invalid")
    User._meta.get_field("username").clean(name, None)
    return User(
        username=name,
        is_guest=True,
        password=_mark(name, sender) if sender else make_password(None),
        last_login=timezone.now(),
        time_zone=time_zone if time_zone in dict(time_zone_choices()) else "UTC",
    )


def just_made(name: str, sender: str) -> User | None:
    """Return the guest that this browser has asked for before, without having got the answer."""
    recent = User.objects.filter(is_active=True, date_joined__gt=timezone.now() - RESENT_WITHIN)
    return recent.filter(username=name, password=_mark(name, sender)).first() if sender else None


def _mark(name: str, sender: str) -> str:
    """Return a password's hash that no password fits."""
    return (
        UNUSABLE_PASSWORD_PREFIX + salted_hmac(__name__, f"{name} {sender}", algorithm="sha256").hexdigest()
    )


def free_name_like(name: str) -> str:
    """Return the name with the lowest number that no account has, or an empty string."""
    numbered = (f"{name[: LONGEST_NAME - 2]}{number}" for number in NUMBERS_TRIED)
    return next((each for each in numbered if not User.named(each)), "")


def complete(request: HttpRequest, guest: User, password: str, email: str = "") -> mail.Outcome | None:
    """Make an ordinary account of a guest. Return how the mail went that confirms `email`, if there is one.

    This is no change of password: the login, the token and push stay. It does nothing a second time.
    """
    hashed = make_password(password)
    with transaction.atomic():
        if not User.objects.filter(pk=guest.pk, is_guest=True).update(password=hashed, is_guest=False):
            return None
        guest.password, guest.is_guest = hashed, False
        if email:
            addresses.propose(guest, email)
    if request.session.get(SESSION_KEY) == str(guest.pk):
        update_session_auth_hash(request, guest)
        request.session.set_expiry(None)
    return addresses.send_link(request, guest, email) if email else None


def unused() -> QuerySet[User]:
    """Return the guests whose browser and token have both stayed away for too long."""
    since = timezone.now() - KEPT_FOR - USE_NOTED_EVERY
    return User.objects.filter(is_guest=True, last_login__lt=since).exclude(api_tokens__last_used__gte=since)
