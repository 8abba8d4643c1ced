"""The caller's account and games."""

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import language_choices, time_zone_choices
from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.services.correspondence import preferences
from games.services.views import lists, polling
from games.services.views.lists import GameList


class PreferencesInput(Input):
    language = serializers.ChoiceField(
        language_choices(), required=False, allow_blank=True, help_text="Empty to follow `Accept-Language`."
    )
    time_zone = serializers.CharField(required=False, help_text="An IANA name, such as `Europe/Berlin`.")
    shows_online = serializers.BooleanField(required=False)
    bot_account = serializers.BooleanField(required=False, source="is_bot")

    def validate_time_zone(self, name: str) -> str:
        if name not in dict(time_zone_choices()):
            raise serializers.ValidationError(_("There is no such time zone. Use a name like Europe/Berlin."))
        return name


class Me(Endpoint):
    @declare(preferences.Account)
    def get(self, request: Request) -> Response:
        """See your account."""
        return Response(preferences.describe(self.player))

    @declare(preferences.Account, body=PreferencesInput)
    def patch(self, request: Request) -> Response:
        """Change your preferences.

        A key left out stays as it is.
        """
        preferences.change(self.player, **PreferencesInput.read(self.body()))
        return self.get(request)


class MyGames(Endpoint):
    @declare(GameList, paged=True)
    def get(self, request: Request) -> Response:
        """List your games.

        The first page has all unfinished ones, those that wait for you first. The finished ones follow, and
        are paged.
        """
        return Response(lists.my_games(self.player, self.wanted_page()).into(GameList))


class Waiting(Endpoint):
    @declare(GameList, polled=True)
    def get(self, request: Request) -> Response:
        """List every game that waits for you, nearest deadline first.

        It is always complete, so a client that has restarted needs nothing else to miss no game.
        """
        tag = polling.waiting_tag(self.player)
        return self.unless_known(tag, lambda: GameList(lists.waiting_for(self.player), None))
