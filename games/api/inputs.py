"""The form of what clients send. Whether the values make sense is for the services to say."""

from typing import Any

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import language_choices, time_zone_choices
from games.engine import Json
from games.problems import Problem, bad_request
from games.services import paging


def decode(data: bytes | str) -> object:
    try:
        value = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Problem("bad_json") from error
    except RecursionError as error:
        raise _too_deep() from error
    level = [value]
    for _depth in range(settings.MAX_NESTING):
        nested = (each.values() if isinstance(each, dict) else each for each in level if _nests(each))
        level = [inner for each in nested for inner in each]
    if any(map(_nests, level)):
        raise _too_deep()
    return value


def _nests(value: object) -> bool:
    return isinstance(value, dict | list)


def _too_deep() -> Problem:
    return Problem("bad_json", _("Lists and objects can be nested at most %s deep.") % settings.MAX_NESTING)


class Input(serializers.Serializer[Any]):
    @classmethod
    def read(cls, data: object) -> Json:
        if not isinstance(data, dict):
            raise Problem("bad_request", _("Send a JSON object."))
        form = cls(data=data)
        if form.is_valid():
            return dict(form.validated_data)
        path: list[str] = []
        errors: Any = form.errors
        while isinstance(errors, dict):
            key, errors = next(iter(errors.items()))
            path += [] if key == "non_field_errors" else [str(key)]
        field = ".".join(path)
        raise bad_request(field, f"{field}: {errors[0]}")

    def to_internal_value(self, data: Any) -> Any:
        """A misspelt key is an error. Ignoring "privat" would open a public table."""
        for key in data if isinstance(data, dict) else ():
            if key not in self.fields:
                text = _("Unknown key. The keys are: %s.") % ", ".join(self.fields)
                raise serializers.ValidationError({key[:40]: [text]})
        return super().to_internal_value(data)


class ClockInput(Input):
    guard = serializers.FloatField(
        required=False, help_text="The least that a window stays open, in seconds."
    )
    answer = serializers.FloatField(required=False, help_text="The most that a window waits for a seat.")
    turn = serializers.FloatField(required=False, help_text="The most that a turn or question takes.")


class TableInput(Input):
    variant = serializers.CharField(required=False, help_text="A name from `variants/`. By default `mad`.")
    pace = serializers.CharField(required=False, help_text="`live`, the default, or `correspondence`.")
    seats = serializers.IntegerField(required=False, help_text="By default 4, or the nearest that fits.")
    bots = serializers.IntegerField(required=False, help_text="How many seats computer players take.")
    bot_level = serializers.CharField(required=False, help_text="`easy`, the default, or `strong`.")
    private = serializers.BooleanField(required=False, help_text="Only for those with its invite link.")
    rated = serializers.BooleanField(required=False, help_text="For people only, or else `people_only`.")
    clock = ClockInput(required=False, allow_null=True)


class BotInput(Input):
    level = serializers.CharField(required=False, allow_null=True, help_text="`easy` or `strong`.")


class JoinInput(Input):
    invite = serializers.CharField(
        required=False, allow_null=True, help_text="The last part of a private table's invite link."
    )


class PaceInput(Input):
    pace = serializers.CharField(help_text="`live` or `correspondence`.")


class QuietHoursInput(Input):
    def get_fields(self) -> Json:
        # "from" can't be the name of an attribute.
        return {key: serializers.TimeField(input_formats=["%H:%M"]) for key in ("from", "until")}


class VacationInput(Input):
    days = serializers.IntegerField()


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


class PageInput(Input):
    cursor = serializers.CharField(
        required=False, allow_blank=True, max_length=1000, help_text="The `next` of the page before."
    )
    limit = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=paging.LARGEST_SIZE,
        help_text="The most entries that the page may have.",
    )


class AfterInput(Input):
    after = serializers.IntegerField(
        min_value=0, max_value=2**31 - 1, default=0, help_text="The `seq` of the last move that you have."
    )
