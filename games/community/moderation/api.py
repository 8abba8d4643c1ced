from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.moderation import reports
from games.community.moderation.models import LONGEST_NOTE, Reason
from games.problems import bad_request

route = Router("chat")


class FiledReport(Struct):
    id: int


def _id(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, min_value=1, max_value=2**53, help_text=help_text)


class ReportInput(Input):
    reason = serializers.ChoiceField(Reason.values)
    comment = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NOTE)
    message = _id("The `id` of a chat message.")
    player = serializers.CharField(required=False, max_length=40, help_text="A name, in place of `message`.")
    game = _id("With `player`: the game in which it happened.")


@route("POST", "reports/", body=ReportInput, status=201)
def file_report(call: Call) -> FiledReport:
    """Report a chat message or a player to the admins.

    Name either `message` or `player`. The report keeps a copy of the message, or of the name and the
    player's Du Arsch reasons in `game`. Refused with `not_found`, `no_such_player` or `rate_limited`.
    """
    sent = ReportInput.read(call.body())
    why = sent["reason"], sent.get("comment", "")
    if ("message" in sent) == ("player" in sent):
        raise bad_request("message", _("Name either a “message” or a “player”."))
    if "message" in sent:
        report = reports.report_message(call.player, sent["message"], *why)
    else:
        report = reports.report_player(call.player, sent["player"], *why, sent.get("game"))
    return FiledReport(report.pk)
