"""The caller's account and games."""

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import Scope, language_choices, time_zone_choices
from games.api.inputs import Input
from games.api.router import Call, Router
from games.services.correspondence import preferences
from games.services.paging import Page
from games.services.views import lists, own_games
from games.services.views.lists import GameSummary
from games.services.views.waiting_tag import waiting_tag

route = Router()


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


@route("GET", "me/", scope=Scope.NOTICES)
def get_account(call: Call) -> preferences.Account:
    """See your account."""
    return preferences.describe(call.player)


@route("PATCH", "me/", body=PreferencesInput)
def change_account(call: Call) -> preferences.Account:
    """Change your preferences.

    A key left out stays as it is.
    """
    preferences.change(call.player, **PreferencesInput.read(call.body()))
    return get_account(call)


class MyGamesQuery(Input):
    only = serializers.ChoiceField(
        list(own_games.PARTS),
        required=False,
        help_text="Those that are `waiting` for you, the other `ongoing` ones, or the `finished` ones.",
    )


@route("GET", "me/games/", lists=("GameList", "games"), query=MyGamesQuery, scope=Scope.NOTICES)
def list_my_games(call: Call) -> Page[GameSummary]:
    """List your games.

    Those that wait for you come first, then the other unfinished ones, then the finished ones. Without
    `limit` and `only`, all unfinished ones are on the first page. Else a move can take one to another page.
    """
    if only := MyGamesQuery.read_query(call.request.GET).get("only"):
        return lists.summarised(call.player, own_games.PARTS[only](call.player, call.wanted_page()))
    return lists.my_games(call.player, call.wanted_page())


@route("GET", "me/waiting/", lists=("GameList", "games"), paged=False, polled=True, scope=Scope.NOTICES)
def list_waiting_games(call: Call) -> Page[GameSummary]:
    """List every game that waits for you, nearest deadline first.

    It is always complete, so a client that has restarted needs nothing else to miss no game.
    """
    call.stop_if_known(waiting_tag(call.player))
    return Page(lists.waiting_for(call.player), None)
