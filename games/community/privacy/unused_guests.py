"""Deleting the guests who haven't come back."""

from django.db import transaction
from django.db.models import QuerySet

from accounts import guests
from accounts.models import User
from games.community.privacy import deletion
from games.models import Status
from madsite.celery import app
from madsite.runtime.database import locks

MOST_AT_ONCE = 200
"""Each deletion reads all logins. The rest waits for the next hour."""


def _removable() -> QuerySet[User]:
    return guests.unused().exclude(seats__game__status__in=(Status.OPEN, Status.RUNNING))


@app.task(name="privacy.remove_unused_guests")  # type: ignore[untyped-decorator]
def remove_unused_guests() -> None:
    for guest in list(_removable().order_by("last_login")[:MOST_AT_ONCE]):
        with transaction.atomic():
            # One who comes back just now takes a seat under this lock.
            locks.until_commit(f"games of {guest.pk}")
            if _removable().filter(pk=guest.pk).exists():
                deletion.delete(guest)
