"""The routes for choosing notices."""

from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.notices import choices, failures
from games.community.notices.models import Mailing
from games.problems import Problem

route = Router()


class NoticeChoicesInput(Input):
    mail = serializers.ChoiceField(Mailing.values, required=False)
    digest_hour = serializers.IntegerField(required=False, min_value=0, max_value=23)
    push = serializers.BooleanField(required=False)
    reminders = serializers.BooleanField(required=False)
    invitations = serializers.BooleanField(required=False)
    try_again = serializers.BooleanField(
        required=False, help_text="True forgets the refusals in `troubles`, so the next notice is sent."
    )


class PushKeysInput(Input):
    p256dh = serializers.CharField(help_text="In base64url, as is `auth`.")
    auth = serializers.CharField()


class PushBrowserInput(Input):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = serializers.CharField(help_text="At the push service of Google, Mozilla, Apple or Microsoft.")
    keys = PushKeysInput()
    expirationTime = serializers.FloatField(required=False, allow_null=True, help_text="Ignored.")


@route("GET", "me/notices/")
def get_notice_choices(call: Call) -> choices.NoticeChoices:
    """Your choice of notices."""
    described = choices.describe(call.player)
    if call.is_by_app or not call.may_play:
        failures.hide_address(described.troubles)
    return described


@route("PATCH", "me/notices/", body=NoticeChoicesInput)
def change_notice_choices(call: Call) -> choices.NoticeChoices:
    """Choose your notices.

    A key left out stays as it is.
    """
    chosen = NoticeChoicesInput.read(call.body())
    if chosen.pop("try_again", False):
        failures.try_again(call.player)
    choices.change(call.request._request, call.player, chosen)
    return get_notice_choices(call)


@route("POST", "me/notices/browsers/", body=PushBrowserInput, status=201)
def add_push_browser(call: Call) -> choices.PushBrowser:
    """Turn on push in a browser.

    Subscribe with the `push_key` of `me/notices/` first. Sending it again adds no second one. Revoking
    the token removes the browser.
    """
    sent = PushBrowserInput.read(call.body())
    return choices.add_browser(
        call.request._request, call.player, sent["endpoint"], **sent["keys"], token=call.token
    )


@route("DELETE", "me/notices/browsers/<int:subscription_id>/")
def remove_push_browser(call: Call, subscription_id: int) -> None:
    """Stop push to one of your browsers."""
    if not call.player.push_subscriptions.filter(pk=subscription_id).delete()[0]:
        raise Problem("not_found")
