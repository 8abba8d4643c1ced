"""The form of what clients send. Whether the values make sense is for the services to say."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework import serializers

from games.engine import Json
from games.problems import Problem, bad_request


def decode(data: bytes | str) -> object:
    try:
        return msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Problem("bad_json") from error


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
            path += [] if key == "non_field_errors" else [key]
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
    guard = serializers.FloatField(required=False)
    answer = serializers.FloatField(required=False)
    turn = serializers.FloatField(required=False)


class TableInput(Input):
    variant = serializers.CharField(required=False)
    pace = serializers.CharField(required=False)
    seats = serializers.IntegerField(required=False)
    bots = serializers.IntegerField(required=False)
    private = serializers.BooleanField(required=False)
    clock = ClockInput(required=False, allow_null=True)


class JoinInput(Input):
    invite = serializers.CharField(required=False, allow_null=True)


class PaceInput(Input):
    pace = serializers.CharField()


class QuietHoursInput(Input):
    def get_fields(self) -> Json:
        # "from" can't be the name of an attribute.
        return {key: serializers.TimeField(input_formats=["%H:%M"]) for key in ("from", "until")}


class VacationInput(Input):
    days = serializers.IntegerField()


class AfterInput(Input):
    after = serializers.IntegerField(min_value=0, max_value=2**31 - 1)
