"""The routes for webhooks. Any token can keep its own, so that a bridge needs no more than it reads."""

from rest_framework import serializers

from accounts.models import Scope
from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.destinations import keeping
from games.community.destinations.calling.addresses import LONGEST
from games.community.destinations.keeping import Actor
from games.community.destinations.webhooks import events, showing, subscribing
from games.community.destinations.webhooks.showing import Delivery, NewWebhook, Webhook
from games.community.notices.models.destinations import LONGEST_NAME
from games.services import paging
from games.services.lobby import guest_rules
from games.services.paging import Page

route = Router("webhooks")
ALL, ONE = "me/webhooks/", "me/webhooks/<int:webhook_id>/"


class WebhookSettings(Input):
    name = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NAME)
    events = serializers.ListField(
        child=serializers.ChoiceField(list(events.BY_NAME)),
        source="names",
        required=False,
        allow_empty=False,
        max_length=100,
        help_text="At first all that your token may have. Those of chats and groups need `read`.",
    )


class WebhookInput(WebhookSettings):
    url = serializers.CharField(max_length=LONGEST, help_text="Public, and with HTTPS.")


class WebhookChanges(WebhookSettings):
    on = serializers.BooleanField(required=False)


@route("GET", ALL, lists=("Webhooks", "webhooks"), scope=Scope.NOTICES)
def list_webhooks(call: Call) -> Page[Webhook]:
    """List your webhooks.

    A token that can't play has only those that it has added, on these routes too.
    """
    return paging.page(subscribing.visible(Actor.of(call)), ["pk"], call.wanted_page()).map(showing.shown)


@route(
    "POST",
    ALL,
    body=WebhookInput,
    example={"url": "https://bridge.example/mad"},
    status=201,
    scope=Scope.NOTICES,
)
def add_webhook(call: Call) -> NewWebhook:
    """Add a webhook.

    It ends with your token. The same `url` with the same token changes that webhook, turns it on, and
    gives its `secret` again. Problems: `account_needed`, `too_many_destinations`, and with the site's login
    `password_needed`.
    """
    guest_rules.require_account(call.player)
    call.require_proof()
    return showing.with_secret(*subscribing.add(Actor.of(call), **WebhookInput.read(call.body())))


@route("GET", ONE, scope=Scope.NOTICES)
def get_webhook(call: Call, webhook_id: int) -> Webhook:
    """See a webhook, with its last failure and how its test went."""
    return showing.shown(subscribing.find(Actor.of(call), webhook_id))


@route("PATCH", ONE, body=WebhookChanges, scope=Scope.NOTICES)
def change_webhook(call: Call, webhook_id: int) -> Webhook:
    """Change a webhook, or turn it on or off.

    A key left out stays as it is. For another address or secret, add another.
    """
    subscribing.find(Actor.of(call), webhook_id)
    subscribing.change(Actor.of(call), webhook_id, **WebhookChanges.read(call.body()))
    return get_webhook(call, webhook_id)


@route("DELETE", ONE, scope=Scope.NOTICES)
def remove_webhook(call: Call, webhook_id: int) -> None:
    """Remove a webhook."""
    subscribing.find(Actor.of(call), webhook_id).delete()


@route("POST", f"{ONE}test/", status=202, scope=Scope.NOTICES)
def test_webhook(call: Call, webhook_id: int) -> Webhook:
    """Have the event `test` sent, once.

    If it arrives, what waits for a retry is sent at once, and a webhook that was off for its failures
    is on again.
    """
    keeping.test(Actor.of(call), subscribing.find(Actor.of(call), webhook_id))
    return get_webhook(call, webhook_id)


@route("GET", f"{ONE}deliveries/", lists=("Deliveries", "deliveries"), scope=Scope.NOTICES)
def list_webhook_deliveries(call: Call, webhook_id: int) -> Page[Delivery]:
    """List a webhook's events with their outcome, newest first.

    It has those that wait, and the last 100 or so of the past 30 days.
    """
    return showing.deliveries(subscribing.find(Actor.of(call), webhook_id), call.wanted_page())
