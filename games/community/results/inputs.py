"""The form of what the API and the pages take about results."""

from django.utils.translation import gettext as _
from rest_framework import serializers

from games.api.inputs import Input
from games.community.results.entries import FIRST_DAY, Entry, Finisher
from games.community.results.models import LONGEST_NAME
from games.community.results.selection import TABLES
from games.engine import GAMES, Json


def _player_id(about: str) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, min_value=1, max_value=2**31 - 1, help_text=about)


class SelectionInput(Input):
    game = serializers.ChoiceField(list(GAMES), required=False)
    year = serializers.IntegerField(required=False, min_value=FIRST_DAY.year, max_value=9000)
    table = serializers.ChoiceField(TABLES, required=False, help_text="Only the site's, or the real one.")


class PastGamesInput(SelectionInput):
    player = _player_id("Only games with the player of this `id`.")
    against = _player_id("And with this one.")


class FinisherInput(Input):
    name = serializers.CharField(
        required=False, max_length=LONGEST_NAME, help_text="Of a member, or else of a person with no account."
    )
    id = _player_id("In place of `name`: a player's `id` in the group's results.")
    place = serializers.IntegerField(
        required=False, min_value=1, max_value=100, help_text="For ties. By default the position in the list."
    )
    shuffles = serializers.BooleanField(default=False, help_text="If nobody has it, the last has to shuffle.")

    def validate(self, attrs: Json) -> Json:
        if ("name" in attrs) == ("id" in attrs):
            raise serializers.ValidationError(_("Give either “name” or “id”."))
        return attrs


class RealGameInput(Input):
    game = serializers.ChoiceField(list(GAMES))
    day = serializers.DateField(required=False, help_text="By default today, or for a correction as before.")
    places = serializers.ListField(child=FinisherInput(), help_text="2 to 20 players, the winner first.")

    @classmethod
    def entry(cls, data: object) -> Entry:
        given = cls.read(data)
        finishers = [
            Finisher(each.get("id") or each["name"], each.get("place", position), each["shuffles"])
            for position, each in enumerate(given["places"], start=1)
        ]
        return Entry(given["game"], given.get("day"), finishers)


class PersonInput(Input):
    name = serializers.CharField(max_length=LONGEST_NAME)


class TieInput(Input):
    name = serializers.CharField(max_length=LONGEST_NAME, help_text="The member's.")
