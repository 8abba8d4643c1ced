"""What a new name must be, beyond the characters that the model allows. A stored name is never checked."""

import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.capitals import caseless
from accounts.models import User
from madsite.runtime.database import locks

BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
"""The Hangul fillers count as letters, and show as nothing or as a space."""
NEWEST = 100
"""More accounts than can be made between a form's check and its saving."""


def check_new_name(name: str, owner: User | None = None) -> None:
    """Raise `ValidationError` unless the name is fit and free. `owner` is the account that is being renamed.

    Inside a transaction, the name stays free until that ends.
    """
    for char in name:
        if char in BLANK_LETTERS or not unicodedata.is_normalized("NFKC", char):
            text = _("A name can't hold the character %(code)s, which is invisible or stands for another.")
            raise ValidationError(text, "odd_character", {"code": f"U+{ord(char):04X}"})
    if not any(char.isalnum() for char in name):
        raise ValidationError(_("A name needs at least one letter or digit."), "no_letter")
    _refuse_look_alikes(name, User.objects.exclude(pk=owner.pk) if owner else User.objects.all())


@transaction.atomic
def save_if_still_free(user: User) -> None:
    """Save a new account whose name was checked outside a transaction, or raise `ValidationError`.

    It doesn't read all names again, since on SQLite every move would wait for that.
    """
    _refuse_look_alikes(user.username, User.objects.order_by("-pk")[:NEWEST])
    user.save()


def _refuse_look_alikes(name: str, others: QuerySet[User]) -> None:
    as_written, in_any_case = _skeleton(name), _caseless_skeleton(name)
    locks.until_commit("names of accounts")
    for taken in others.values_list("username", flat=True).iterator():
        if _skeleton(taken) == as_written or _caseless_skeleton(taken) == in_any_case:
            raise ValidationError(_("That looks too much like a name that is taken."), "look_alike")


def _skeleton(name: str) -> str:
    """Return a form that is the same for names that look alike, by Unicode's standard 39."""
    return unicodedata.normalize("NFKD", name).translate(_prototypes())


def _caseless_skeleton(name: str) -> str:
    # It can't replace `_skeleton`, since only a capital I looks like an l.
    return _skeleton(caseless(name)).casefold()


@cache
def _prototypes() -> dict[int, str]:
    """Map each character to the one that stands for all that look like it.

    The library lists each pair both ways round. A group's prototype is what the others all point to.
    """
    from confusable_homoglyphs.confusables import confusables_data  # 900 kB, needed only at a sign-up.

    prototypes = dict.fromkeys(map(ord, BLANK_LETTERS), "")
    for key, alikes in confusables_data.items():
        other = alikes[0]["c"]
        # Right-to-left characters come wrapped in direction marks.
        char, prototype = key.strip("\u200e"), other.strip("\u200e")
        leads = len(confusables_data[other]) > 1 or len(prototype) > 1 or prototype < char
        if len(char) == len(alikes) == 1 and leads:
            prototypes.setdefault(ord(char), unicodedata.normalize("NFKD", prototype))
    return prototypes
