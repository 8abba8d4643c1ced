from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import Input
from games.api.shapes import declare
from games.community.notices import invitations


class InvitationInput(Input):
    name = serializers.CharField(max_length=40)


class Invitations(Endpoint):
    @declare(None, body=InvitationInput, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Invite a player by name.

        For anybody seated at an open table. Problems: `no_such_player`, `already_seated`, `already_started`,
        `removed`, `declined`, `blocked`, `people_only`, `too_many_invitations`.
        """
        invitations.invite(self.player, game_id, **InvitationInput.read(self.body()))
        return Response(status=204)
