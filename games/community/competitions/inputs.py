"""What the API takes for seasons and cups alike. The keys are the arguments of `terms.new`."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers

from games.api.inputs import Input
from games.api.routes.lobby import ClockInput

KEY_HEADER = {
    "Idempotency-Key": "Any text of your own. Sending it again answers what the first request made."
}


class TimeField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> Any:
        if timezone.is_naive(value):
            raise serializers.ValidationError(_("Add the time's offset, such as “Z” or “+01:00”."))
        return super().enforce_timezone(value)


class TermsInput(Input):
    name = serializers.CharField(help_text="One line of up to 60 characters.")
    variant = serializers.CharField(required=False, help_text="As for a table. The group's own can be named.")
    table_size = serializers.IntegerField(required=False, help_text="By default 4, or the nearest that fits.")
    clock = ClockInput(required=False, allow_null=True, help_text="By default the group's.")
    starts = TimeField(required=False, allow_null=True, help_text="Within a year. By default at once.")
