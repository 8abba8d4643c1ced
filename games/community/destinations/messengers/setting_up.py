"""Adding, changing and removing a messenger, and a player's handle in it."""

from datetime import time
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.destinations import keeping
from games.community.destinations.calling.addresses import Address
from games.community.destinations.keeping import Actor
from games.community.destinations.messengers import places
from games.community.destinations.messengers.places import Place
from games.community.destinations.messengers.services import MESSENGERS, base
from games.community.notices.deciding import fresh
from games.community.notices.models import Channel, Destination, Notice, Topic
from games.models import Status
from games.problems import Problem, bad_request
from games.services.correspondence import time_off

MOST = 5
"""Of one player, group or table."""
SHARED_SETTINGS = ("waits", "language", "quiet_hours")


@transaction.atomic
def add(
    actor: Actor,
    service: str,
    typed: Address,
    group_id: int | None = None,
    game_id: int | None = None,
    **chosen: Any,
) -> tuple[Place, Destination, bool]:
    """Add a messenger, or find the one that has this address, and test it. Say whether it is new."""
    place = places.of(actor.user, group_id, game_id, lock=True)
    place.require_adding()
    address, present = MESSENGERS[service].address(typed), list(place.messengers())
    if same := next((each for each in present if Address.of(each) == address), None):
        if place.may_change(same):
            keeping.test(actor, same)
        return place, same, False
    if len(present) >= MOST:
        raise Problem("too_many_destinations", _("There can be %d messengers here. Remove one first.") % MOST)
    messenger = keeping.add(actor, service, address, **place.owner, **_usual(place) | _fields(place, chosen))
    _add_warnings(place, messenger)
    keeping.queue_test(actor, messenger)
    return place, messenger, True


@transaction.atomic
def change(actor: Actor, messenger_id: int, *, on: bool | None = None, **chosen: Any) -> None:
    place, messenger = places.to_change(actor.user, messenger_id)
    keeping.store(messenger, _fields(place, chosen) | keeping.switch(actor, messenger, on=on))
    _add_warnings(place, messenger)
    # What was held for its quiet hours is judged afresh.
    messenger.notices.filter(outcome="", attempts=0).exclude(topic=Topic.HURRY).update(due=timezone.now())


@transaction.atomic
def test(actor: Actor, messenger_id: int) -> None:
    keeping.test(actor, places.to_change(actor.user, messenger_id)[1])


@transaction.atomic
def remove(user: User, messenger_id: int) -> Place:
    place, messenger = places.to_change(user, messenger_id)
    messenger.delete()
    return place


@transaction.atomic
def set_handle(user: User, messenger_id: int, typed: str) -> None:
    """Store what the player is called there. With no text, they aren't mentioned any more."""
    _place, messenger = places.find(user, messenger_id, lock=True)
    if not typed.strip():
        messenger.handles.filter(user=user).delete()
        return
    if not (handles := MESSENGERS[messenger.service].handles):
        raise bad_request("handle", _("%s has no mentions.") % messenger.get_service_display())
    text = _("That isn't how %(service)s names a person. It takes this: %(help)s")
    text %= {"service": messenger.get_service_display(), "help": handles.help}
    handle = base.matching("handle", typed, handles.pattern, text)
    messenger.handles.update_or_create(user=user, defaults={"handle": handle})


def _usual(place: Place) -> dict[str, object]:
    """A shared messenger starts with the language and the night of whoever adds it."""
    if not place.is_shared:
        return {}
    user = place.viewer
    night: dict[str, object] = {"quiet_from": user.quiet_from, "quiet_until": user.quiet_until}
    return {"language": get_language(), **(night if user.time_zone == place.time_zone else {})}


def _fields(place: Place, chosen: dict[str, Any]) -> dict[str, object]:
    if not place.is_shared and (key := next((key for key in SHARED_SETTINGS if key in chosen), None)):
        raise bad_request(key, _("Your own messengers go by your account's settings."))
    fields = dict(chosen)
    if "quiet_hours" in fields:
        hours: dict[str, time | None] = fields.pop("quiet_hours") or {}
        time_off.check_quiet_hours(hours.get("from"), hours.get("until"))
        fields |= {"quiet_from": hours.get("from"), "quiet_until": hours.get("until")}
    return fields


def _add_warnings(place: Place, messenger: Destination) -> None:
    """Give it the warnings of the clocks that are already running, which were queued as those started."""
    if messenger.off or not messenger.waits:
        return
    warnings = Notice.objects.filter(channel=Channel.PUSH, topic=Topic.HURRY, due__isnull=False)
    if place.is_shared:
        games = place.group.games.filter(status=Status.RUNNING) if place.group else [place.game]
        warnings = warnings.filter(game__in=games)
    else:
        warnings = warnings.filter(user=place.viewer)
    copies = list(warnings)
    for each in copies:
        each.pk, each.channel, each.destination = None, Channel.MESSENGER, messenger
        each.attempts, each.error = 0, ""
    fresh.add(copies)
