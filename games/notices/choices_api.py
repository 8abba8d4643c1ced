"""The routes for choosing notices."""

from typing import Annotated, Literal

from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.api.shapes import Time, declare, doc
from games.notices import choices
from games.notices.models import Mailing
from games.problems import Problem


class NoticeChoicesInput(Input):
    mail = serializers.ChoiceField(Mailing.values, required=False)
    digest_hour = serializers.IntegerField(required=False, min_value=0, max_value=23)
    push = serializers.BooleanField(required=False)
    reminders = serializers.BooleanField(required=False)
    invitations = serializers.BooleanField(required=False)


class PushBrowser(Struct):
    """A browser that gets push. Only that browser can add itself, on the site's page for notices."""

    id: int
    service: Annotated[str | None, doc("Who runs its push service.")]
    created: Time


class NoticeChoices(Struct):
    """How you want to hear of your games."""

    mail: Literal["at_once", "daily", "never"]
    digest_hour: Annotated[int, doc("The hour of the daily mail, in your time zone.")]
    push: bool
    reminders: Annotated[bool, doc("Whether you are warned when your time is running out.")]
    invitations: Annotated[bool, doc("Whether you are told of invitations.")]
    reachable_by_mail: Annotated[bool, doc("False while the site has no address to which it may write.")]
    browsers: list[PushBrowser]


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
        choices.change(request._request, self.player, NoticeChoicesInput.read(self.body()))
        return self.get(request)


class Browser(Endpoint):
    @declare(None)
    def delete(self, request: Request, subscription_id: int) -> Response:
        """Stop push to one of your browsers."""
        if not self.player.push_subscriptions.filter(pk=subscription_id).delete()[0]:
            raise Problem("not_found")
        return Response(status=204)
