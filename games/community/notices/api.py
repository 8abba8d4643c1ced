"""The routes for choosing notices."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import ApiToken
from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.community.notices import choices, failures, shapes
from games.community.notices.models import Mailing
from games.problems import Problem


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


class Choices(Endpoint):
    @declare(shapes.NoticeChoices)
    def get(self, request: Request) -> Response:
        """Your choice of notices."""
        return Response(choices.describe(self.player))

    @declare(shapes.NoticeChoices, body=NoticeChoicesInput)
    def patch(self, request: Request) -> Response:
        """Choose your notices.

        A key left out stays as it is.
        """
        chosen = NoticeChoicesInput.read(self.body())
        if chosen.pop("try_again", False):
            failures.try_again(self.player)
        choices.change(request._request, self.player, chosen)
        return self.get(request)


class Browsers(Endpoint):
    @declare(shapes.PushBrowser, body=PushBrowserInput, status=201)
    def post(self, request: Request) -> Response:
        """Turn on push in a browser.

        Subscribe with the `push_key` of `me/notices/` first. Sending it again adds no second one. Revoking
        the token removes the browser.
        """
        sent = PushBrowserInput.read(self.body())
        token = request.auth if isinstance(request.auth, ApiToken) else None
        added = choices.add_browser(
            request._request, self.player, sent["endpoint"], **sent["keys"], token=token
        )
        return Response(added, 201)


class Browser(Endpoint):
    @declare(None)
    def delete(self, request: Request, subscription_id: int) -> Response:
        """Stop push to one of your browsers."""
        if not self.player.push_subscriptions.filter(pk=subscription_id).delete()[0]:
            raise Problem("not_found")
        return Response(status=204)
