"""The routes for messengers."""

from typing import Any

from django.conf import settings
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.correspondence import QuietHoursInput
from games.community.destinations.calling.addresses import LONGEST, Address
from games.community.destinations.keeping import Actor
from games.community.destinations.messengers import places, setting_up, showing
from games.community.destinations.messengers.services import MESSENGERS
from games.community.destinations.messengers.showing import Messenger
from games.community.notices.models.destinations import LONGEST_NAME
from games.services import paging
from games.services.paging import Page

route = Router("messengers")
ONE = "messengers/<int:messenger_id>/"
EXAMPLE = {"service": "ntfy", "url": "https://ntfy.example/our-cards"}


def _secret(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=LONGEST, help_text=help_text)


class MessengerSettings(Input):
    name = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NAME)
    waits = serializers.BooleanField(required=False, help_text="This and the next two are not for your own.")
    language = serializers.ChoiceField([code for code, _name in settings.LANGUAGES], required=False)
    quiet_hours = QuietHoursInput(required=False, allow_null=True)


class NewMessenger(MessengerSettings):
    service = serializers.ChoiceField(list(MESSENGERS))
    url = _secret(
        "Discord's or Slack's webhook, ntfy's topic, or Matrix's home server. For Telegram only if you run "
        "your own Bot API server."
    )
    token = _secret("Telegram's bot token, or the access token of Matrix or ntfy.")
    chat = _secret("Telegram's chat ID, or Matrix's room ID.")


class MessengerChanges(MessengerSettings):
    on = serializers.BooleanField(required=False)


class HandleInput(Input):
    handle = serializers.CharField(
        max_length=300,
        help_text="Discord's user ID, Slack's member ID, Telegram's name or ID, or a Matrix ID.",
    )


def _listed(call: Call, **where: int) -> Page[Messenger]:
    place = places.of(call.player, where.get("group_id"), where.get("game_id"))
    return paging.page(place.messengers(), ["pk"], call.wanted_page()).map(
        lambda each: showing.shown(place, each)
    )


def _added(call: Call, **where: Any) -> Messenger:
    places.of(call.player, **where).require_adding()
    sent = NewMessenger.read(call.body())
    typed = Address(**{key: sent.pop(key, "") for key in Address.__struct_fields__})
    place, messenger, _is_new = setting_up.add(Actor.of(call), sent.pop("service"), typed, **where, **sent)
    return showing.shown(place, messenger)


@route("GET", "me/messengers/", lists=("OwnMessengers", "messengers"))
def list_my_messengers(call: Call) -> Page[Messenger]:
    """List your own messengers."""
    return _listed(call)


@route("POST", "me/messengers/", body=NewMessenger, example=EXAMPLE, status=201)
def add_my_messenger(call: Call) -> Messenger:
    """Get your notices in a messenger.

    It is sent a test. The same address again tests the one that is there. If your token ends, the
    messenger is turned off. Problems: `account_needed`, `too_many_destinations`.
    """
    return _added(call)


@route("GET", "groups/<int:group_id>/messengers/", lists=("GroupMessengers", "messengers"))
def list_group_messengers(call: Call, group_id: int) -> Page[Messenger]:
    """List a group's messengers.

    For members.
    """
    return _listed(call, group_id=group_id)


@route("POST", "groups/<int:group_id>/messengers/", body=NewMessenger, example=EXAMPLE, status=201)
def add_group_messenger(call: Call, group_id: int) -> Messenger:
    """Send a group's news to a messenger.

    For organisers, and otherwise as your own. Problems: `not_organiser`, `too_many_destinations`.
    """
    return _added(call, group_id=group_id)


@route("GET", "games/<int:game_id>/messengers/", lists=("TableMessengers", "messengers"))
def list_game_messengers(call: Call, game_id: int) -> Page[Messenger]:
    """List a table's messengers.

    For those who sit there.
    """
    return _listed(call, game_id=game_id)


@route("POST", "games/<int:game_id>/messengers/", body=NewMessenger, example=EXAMPLE, status=201)
def add_game_messenger(call: Call, game_id: int) -> Messenger:
    """Send a table's news to a messenger.

    For those who sit there, and otherwise as your own. It goes on in the rematches that you play.
    Problems: `not_seated`, `account_needed`, `too_many_destinations`.
    """
    return _added(call, game_id=game_id)


@route("GET", ONE)
def get_messenger(call: Call, messenger_id: int) -> Messenger:
    """See a messenger, with its last failure and how its test went."""
    return showing.shown(*places.find(call.player, messenger_id))


@route("PATCH", ONE, body=MessengerChanges)
def change_messenger(call: Call, messenger_id: int) -> Messenger:
    """Change a messenger, or turn it on or off.

    A key left out stays as it is. For another address, add another. Problems: `not_organiser`, `not_host`.
    """
    places.find(call.player, messenger_id)
    setting_up.change(Actor.of(call), messenger_id, **MessengerChanges.read(call.body()))
    return get_messenger(call, messenger_id)


@route("DELETE", ONE)
def remove_messenger(call: Call, messenger_id: int) -> None:
    """Remove a messenger.

    Problems: `not_organiser`, `not_host`.
    """
    setting_up.remove(call.player, messenger_id)


@route("POST", f"{ONE}test/", status=202)
def test_messenger(call: Call, messenger_id: int) -> Messenger:
    """Send a test message.

    Read the messenger until its `test` is no longer `sending`. A test that arrives turns one on again
    that was off for its failures. Problems: `not_organiser`, `not_host`.
    """
    setting_up.test(Actor.of(call), messenger_id)
    return get_messenger(call, messenger_id)


@route("PUT", f"{ONE}handle/", body=HandleInput)
def set_messenger_handle(call: Call, messenger_id: int) -> Messenger:
    """Be mentioned in a messenger when a game waits for you."""
    places.find(call.player, messenger_id)
    setting_up.set_handle(call.player, messenger_id, HandleInput.read(call.body())["handle"])
    return get_messenger(call, messenger_id)


@route("DELETE", f"{ONE}handle/")
def remove_messenger_handle(call: Call, messenger_id: int) -> None:
    """Be mentioned there no more."""
    setting_up.set_handle(call.player, messenger_id, "")
