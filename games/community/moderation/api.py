from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.moderation import groups, reports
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
    variant = serializers.CharField(
        required=False, max_length=50, help_text="The name of a player's variant."
    )
    group = _id("The `id` of a group that you see, or are invited to.")
    game = _id("With `player` or `variant`: the game in which it happened.")


@route("POST", "reports/", body=ReportInput, status=201)
def file_report(call: Call) -> FiledReport:
    """Report a chat message, a player, a variant or a group to the admins.

    Name one of `message`, `player`, `variant` and `group`. The report keeps a copy of the message, of the
    variant's or group's texts, or of the name and the player's Du Arsch reasons in `game`.
    Refused with `not_found`, `no_such_player` or `rate_limited`.
    """
    sent = ReportInput.read(call.body())
    why = sent["reason"], sent.get("comment", "")
    if len(sent.keys() & {"message", "player", "variant", "group"}) != 1:
        raise bad_request("message", _("Name either a “message”, a “player”, a “variant” or a “group”."))
    if "message" in sent:
        report = reports.report_message(call.player, sent["message"], *why)
    elif "group" in sent:
        report = groups.report(call.player, sent["group"], *why)
    elif "variant" in sent:
        report = reports.report_variant(call.player, sent["variant"], *why, sent.get("game"))
    else:
        report = reports.report_player(call.player, sent["player"], *why, sent.get("game"))
    return FiledReport(report.pk)
