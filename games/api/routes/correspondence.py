"""The routes that only games by correspondence need."""

from msgspec import UNSET, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.bots.orders import Orders
from games.engine import Json
from games.engine.shapes import MoveJson
from games.services.correspondence import orders, pace, time_off
from games.services.shapes import Maybe
from games.services.views.game_view import View


class PaceInput(Input):
    pace = serializers.CharField(help_text="`live` or `correspondence`.")


class QuietHoursInput(Input):
    def get_fields(self) -> Json:
        # "from" can't be the name of an attribute.
        return {key: serializers.TimeField(input_formats=["%H:%M"]) for key in ("from", "until")}


class VacationInput(Input):
    days = serializers.IntegerField()


class MovesAhead(Struct, forbid_unknown_fields=True):
    """Filled offers of the view's `ahead`, without `at`. A key left out stays, and null withdraws it."""

    play: Maybe[MoveJson | None] = UNSET
    answer: Maybe[MoveJson | None] = UNSET


class DefaultOrders(Endpoint):
    @declare(orders.DefaultOrders, tag="correspondence")
    def get(self, request: Request) -> Response:
        """See your default standing orders."""
        return Response(orders.defaults(self.player))

    @declare(orders.DefaultOrders, body=Orders, tag="correspondence")
    def put(self, request: Request) -> Response:
        """Replace your default standing orders.

        A key left out is off. Problems: `bad_shape`, `no_answer_card`, `no_condition`, `no_number`.
        """
        orders.set_defaults(self.player, self.body())
        return self.get(request)


class GameOrders(Endpoint):
    @declare(orders.GameOrders, tag="correspondence")
    def get(self, request: Request, game_id: int) -> Response:
        """See your standing orders in a game."""
        return Response(orders.of_game(self.player, game_id))

    @declare(orders.GameOrders, body=Orders, tag="correspondence")
    def put(self, request: Request, game_id: int) -> Response:
        """Give standing orders for this game alone."""
        orders.set_for_game(self.player, game_id, self.body())
        return self.get(request, game_id)

    @declare(orders.GameOrders, tag="correspondence")
    def delete(self, request: Request, game_id: int) -> Response:
        """Go back to your default orders in a game."""
        orders.follow_defaults(self.player, game_id)
        return self.get(request, game_id)


class Ahead(Endpoint):
    @declare(View, body=MovesAhead, tag="correspondence")
    def put(self, request: Request, game_id: int) -> Response:
        """Hand in moves ahead.

        Problems: `not_correspondence`, `not_offered`.
        """
        return self.show(orders.hand_in(self.player, game_id, self.body()))

    @declare(View, tag="correspondence")
    def delete(self, request: Request, game_id: int) -> Response:
        """Withdraw your moves ahead."""
        return self.show(orders.withdraw(self.player, game_id))


class Pace(Endpoint):
    @declare(View, body=PaceInput, tag="correspondence")
    def put(self, request: Request, game_id: int) -> Response:
        """Agree to go live, or go back to correspondence."""
        return self.show(pace.choose(self.player, game_id, **PaceInput.read(self.body())))


class TimeOff(Endpoint):
    @declare(time_off.TimeOff, tag="correspondence")
    def get(self, request: Request) -> Response:
        """See your quiet hours and vacation."""
        return Response(time_off.describe(self.player))


class QuietHours(Endpoint):
    @declare(time_off.TimeOff, body=time_off.QuietHours, tag="correspondence")
    def put(self, request: Request) -> Response:
        """Set your quiet hours, of at most 12 hours."""
        hours = QuietHoursInput.read(self.body())
        time_off.set_quiet_hours(self.player, hours["from"], hours["until"])
        return Response(time_off.describe(self.player))

    @declare(time_off.TimeOff, tag="correspondence")
    def delete(self, request: Request) -> Response:
        """Do without quiet hours."""
        time_off.set_quiet_hours(self.player, None, None)
        return Response(time_off.describe(self.player))


class Vacation(Endpoint):
    @declare(time_off.TimeOff, body=VacationInput, tag="correspondence")
    def post(self, request: Request) -> Response:
        """Start a vacation now."""
        time_off.start_vacation(self.player, **VacationInput.read(self.body()))
        return Response(time_off.describe(self.player))

    @declare(time_off.TimeOff, tag="correspondence")
    def delete(self, request: Request) -> Response:
        """End your vacation, and get back the days that haven't begun."""
        time_off.end_vacation(self.player)
        return Response(time_off.describe(self.player))
