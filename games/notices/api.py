from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.notices import invitations


class InvitationInput(Input):
    name = serializers.CharField(max_length=40)


class Invitations(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        invitations.invite(self.player, game_id, **InvitationInput.read(self.body()))
        return Response(status=204)
