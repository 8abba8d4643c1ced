from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.api.shapes import declare
from games.api.shapes.referee import EXAMPLE, Hearing, Verdicts
from games.problems import bad_request
from games.services import limits, referee


class HearingInput(Input):
    case = serializers.DictField(required=False)
    toml = serializers.CharField(required=False, trim_whitespace=False)


class Referee(Endpoint):
    only_reads = True

    @declare(Verdicts, body=Hearing, example={"case": EXAMPLE}, tag="rules")
    def post(self, request: Request) -> Response:
        """Ask the referee what comes of some moves.

        Plays a position of your own through the engine, in a preset or any published variant. A refused move
        or a wrong expectation is part of the verdict. What can't be played at all gets `bad_case`.
        """
        limits.spend_referee(self.player)
        sent = HearingInput.read(self.body())
        if len(sent) != 1:
            raise bad_request("case", _("Send either “case” or “toml”."))
        if "case" in sent:
            return Response({"cases": referee.judge_case(sent["case"])})
        return Response({"cases": referee.judge_file(sent["toml"].encode())})
