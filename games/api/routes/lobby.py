"""Finding, opening and joining games."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.services import access, variants
from games.services.lobby import seating
from games.services.play import looking
from games.services.views import lists
from games.services.views.game_view import View
from games.services.views.lists import GameList

_EXAMPLE = {"variant": variants.DEFAULT_VARIANT, "seats": 2, "bots": 1}


class ClockInput(Input):
    guard = serializers.FloatField(
        required=False, help_text="The least that a window stays open, in seconds."
    )
    answer = serializers.FloatField(required=False, help_text="The most that a window waits for a seat.")
    turn = serializers.FloatField(required=False, help_text="The most that a turn or question takes.")


class TableInput(Input):
    variant = serializers.CharField(
        required=False, help_text=f"A name from `variants/`. By default `{variants.DEFAULT_VARIANT}`."
    )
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


class Games(Endpoint):
    @declare(GameList, paged=True, tag="tables")
    def get(self, request: Request) -> Response:
        """List the public tables with a free seat, newest first."""
        return Response(lists.open_games(self.player, self.wanted_page()).into(GameList))

    @declare(View, body=TableInput, example=_EXAMPLE, status=201, tag="tables")
    def post(self, request: Request) -> Response:
        """Open a table.

        You take seat `A`. A table that computer players fill starts at once.
        """
        return self.show(seating.create_game(self.player, **TableInput.read(self.body())), 201)


class Running(Endpoint):
    @declare(GameList, paged=True, tag="tables")
    def get(self, request: Request) -> Response:
        """List other people's public games to watch, live ones first."""
        return Response(lists.to_watch(self.player, self.wanted_page()).into(GameList))


class Join(Endpoint):
    @declare(View, body=JoinInput, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Take a free seat.

        Joining twice is harmless. A full table starts. Problems: `already_started`, `removed`,
        `too_many_games`.
        """
        seating.join(self.player, game_id, **JoinInput.read(self.body()))
        return self.show(looking.attend(self.player, game_id))


class Leave(Endpoint):
    @declare(None, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Leave a table before its start.

        The next person becomes host, and a table without people is deleted.
        """
        seating.leave(self.player, game_id)
        return Response(status=204)


class Start(Endpoint):
    @declare(View, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Start with those who have come.

        For the host. Seats close ranks, so `you` can change. Problems: `not_host`, `too_few_players`.
        """
        return self.show(seating.start(self.player, game_id))


class Bots(Endpoint):
    @declare(View, body=BotInput, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Seat a computer player, as the host."""
        seating.add_bot(self.player, game_id, **BotInput.read(self.body()))
        return self.show(looking.attend(self.player, game_id))


class Seats(Endpoint):
    @declare(View, tag="tables")
    def delete(self, request: Request, game_id: int, seat: str) -> Response:
        """Free a seat before the start, as the host.

        A person who was removed can't come back.
        """
        return self.show(seating.remove_seat(self.player, game_id, seat))


class Invite(Endpoint):
    @declare(View, tag="tables")
    def post(self, request: Request, code: str) -> Response:
        """Follow an invite link.

        `code` is the link's last part. From now on you can see the table. This takes no seat: `join/` does.
        A person whom the host has removed gets `removed`.
        """
        return self.show(access.accept_invite(self.player, code))
