"""The routes for choosing notices."""

from typing import Annotated, Literal

from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import ApiToken
from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.api.shapes import Time, declare, doc
from games.community.notices import choices, troubles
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


class PushBrowser(Struct):
    """A browser that gets push."""

    id: int
    service: Annotated[str | None, doc("Who runs its push service.")]
    created: Time


class NoticeTrouble(Struct):
    """A reason why notices don't reach you."""

    channel: Literal["mail", "push"]
    kind: Annotated[
        Literal["stopped", "refused", "ended", "delayed"],
        doc(
            "`stopped`: the address or browser was refused, and gets nothing until you act. `refused`: the "
            "last message was. `ended`: a push service has dropped your last browser. `delayed`: a server "
            "fails, and the site keeps trying."
        ),
    ]
    text: Annotated[str, doc("What happened, and what to do.")]
    time: Annotated[Time | None, doc("Of a refusal.")]
    browser: Annotated[int | None, doc("The `id` of the browser that was refused.")]


class NoticeChoices(Struct):
    """How you want to hear of your games."""

    mail: Literal["at_once", "daily", "never"]
    digest_hour: Annotated[int, doc("The hour of the daily mail, in your time zone.")]
    push: bool
    reminders: Annotated[bool, doc("Whether you are warned when your time is running out.")]
    invitations: Annotated[bool, doc("Whether you are told of invitations.")]
    mail_server: Annotated[bool, doc("False on a site that sends no mail at all.")]
    reachable_by_mail: Annotated[bool, doc("False while the site has no address to which it may write.")]
    troubles: list[NoticeTrouble]
    browsers: list[PushBrowser]
    push_key: Annotated[str, doc("The `applicationServerKey` with which a browser subscribes.")]


class Choices(Endpoint):
    @declare(NoticeChoices)
    def get(self, request: Request) -> Response:
        """Your choice of notices."""
        return Response(choices.describe(self.player))

    @declare(NoticeChoices, body=NoticeChoicesInput)
    def patch(self, request: Request) -> Response:
        """Choose your notices.

        A key left out stays as it is.
        """
        chosen = NoticeChoicesInput.read(self.body())
        if chosen.pop("try_again", False):
            troubles.try_again(self.player)
        choices.change(request._request, self.player, chosen)
        return self.get(request)


class Browsers(Endpoint):
    @declare(PushBrowser, body=PushBrowserInput, status=201)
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
