"""Deleting the guests who haven't come back."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts import guests
from accounts.models import User
from games.community.groups import membership
from games.community.privacy import deletion
from games.community.results.models import Place
from games.models import Status
from madsite.celery import app
from madsite.runtime.database import locks

MOST_AT_ONCE = 200
"""Each deletion reads all logins. The rest waits for the next hour."""


def _removable() -> QuerySet[User]:
    """Return the unused guests, but none who plays: here, or with their group at the real table."""
    lately = Place.objects.filter(result__real=True, result__day__gte=timezone.localdate() - guests.KEPT_FOR)
    as_member = lately.filter(player__user=OuterRef("pk"), result__group__members__user=OuterRef("pk"))
    return (
        guests.unused()
        .exclude(seats__game__status__in=(Status.OPEN, Status.RUNNING))
        .exclude(Exists(as_member))
    )


@app.task(name="privacy.remove_unused_guests")  # type: ignore[untyped-decorator]
def remove_unused_guests() -> None:
    for guest in list(_removable().order_by("last_login")[:MOST_AT_ONCE]):
        with transaction.atomic():
            membership.lock_groups(guest)
            # One who comes back just now takes a seat under this lock.
            locks.until_commit(f"games of {guest.pk}")
            if _removable().filter(pk=guest.pk).exists():
                deletion.delete(guest)
