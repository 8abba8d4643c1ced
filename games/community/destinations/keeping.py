"""What a player does to a messenger and to a webhook alike. The caller has checked that they may.

Guests are refused, since anybody can be one and would have the site call addresses for them.
"""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import ApiToken, User
from games.api.router import Call
from games.community.destinations.calling.addresses import Address
from games.community.notices.deciding import fresh
from games.community.notices.models import Destination, Off, Test, Topic
from games.services import limits
from games.services.lobby import guest_rules
from madsite.runtime.database import locks

TESTS_PER_HOUR = 60
"""Of one account. Adding a destination counts as one."""


class Actor(NamedTuple):
    """Who is asking: a player, by a page or with a token."""

    user: User
    token: ApiToken | None = None

    @staticmethod
    def of(call: Call) -> "Actor":
        return Actor(call.player, call.token)


def add(actor: Actor, service: str, address: Address, **fields: Any) -> Destination:
    guest_rules.require_account(actor.user)
    _spend(actor.user)
    host = urlsplit(address.url).hostname or ""
    return Destination.objects.create(
        service=service, host=host, sealed=address.seal(), added_by=actor.user, token=actor.token, **fields
    )


def lock_own(user_id: int) -> None:
    """Keep a player's own destinations as they are until the commit."""
    locks.until_commit(f"destinations of {user_id}")


@transaction.atomic
def test(actor: Actor, destination: Destination) -> None:
    """Queue a test message, unless one is on its way."""
    guest_rules.require_account(actor.user)
    _spend(actor.user)
    queue_test(actor, destination)


def queue_test(actor: Actor, destination: Destination) -> None:
    destination.test = Test.SENDING
    Destination.objects.filter(pk=destination.pk).update(test=destination.test)
    now = timezone.now()
    if not destination.notices.filter(topic=Topic.TEST, outcome="").update(due=now):
        fresh.add_for([destination], Topic.TEST, now, about=actor.user.pk)


def switch(actor: Actor, destination: Destination, *, on: bool | None) -> dict[str, object]:
    """Return the changes that turn it on or off. Whoever turns it on answers for it from then on."""
    if on is None or (on and not destination.off):
        return {}
    if not on:
        return {"off": Off.BY_HAND}
    guest_rules.require_account(actor.user)
    changes: dict[str, object] = {"off": "", "failures": 0, "failing_since": None, "resting_until": None}
    # An app's webhook stays the app's, so that it still ends when the app is revoked.
    if destination.added_by_id == actor.user.pk and destination.token_id:
        return changes
    return changes | {"added_by": actor.user, "token": actor.token}


def store(destination: Destination, changes: dict[str, object]) -> None:
    """Change only these fields, since a call that is under way writes others."""
    for name, value in changes.items():
        setattr(destination, name, value)
    if changes:
        Destination.objects.filter(pk=destination.pk).update(**changes)


def _spend(user: User) -> None:
    text = _("You can add or test %(most)d messengers and webhooks an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "destinations", TESTS_PER_HOUR, text)
