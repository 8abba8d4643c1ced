"""The routes that only games by correspondence need."""

from msgspec import UNSET, Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.bots.order_types import Orders, Plan
from games.engine import Json
from games.engine.shapes import MoveJson
from games.models import Pace
from games.services.correspondence import orders, pace, plans, time_off
from games.services.shapes import Maybe
from games.services.views.game_view import View

route = Router("correspondence")


class PaceInput(Input):
    pace = serializers.ChoiceField(Pace.values)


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


@route("GET", "me/orders/")
def get_default_orders(call: Call) -> orders.DefaultOrders:
    """See your default standing orders."""
    return orders.defaults(call.player)


@route("PUT", "me/orders/", body=Orders)
def set_default_orders(call: Call) -> orders.DefaultOrders:
    """Replace your default standing orders.

    A key left out is off. Problems: `bad_shape`, `no_answer_card`, `no_condition`, `no_number`.
    """
    orders.set_defaults(call.player, call.body())
    return get_default_orders(call)


@route("GET", "games/<int:game_id>/orders/")
def get_game_orders(call: Call, game_id: int) -> orders.GameOrders:
    """See your standing orders in a game."""
    return orders.of_game(call.player, game_id)


@route("PUT", "games/<int:game_id>/orders/", body=Orders)
def set_game_orders(call: Call, game_id: int) -> orders.GameOrders:
    """Give standing orders for this game alone."""
    orders.set_for_game(call.player, game_id, call.body())
    return get_game_orders(call, game_id)


@route("DELETE", "games/<int:game_id>/orders/")
def drop_game_orders(call: Call, game_id: int) -> orders.GameOrders:
    """Go back to your default orders in a game."""
    orders.set_for_game(call.player, game_id)
    return get_game_orders(call, game_id)


@route("PUT", "games/<int:game_id>/ahead/", body=MovesAhead)
def set_moves_ahead(call: Call, game_id: int) -> View:
    """Hand in moves ahead.

    Problems: `not_correspondence`, `not_offered`.
    """
    return call.view(orders.hand_in(call.player, game_id, call.body()))


@route("DELETE", "games/<int:game_id>/ahead/")
def withdraw_moves_ahead(call: Call, game_id: int) -> View:
    """Withdraw your moves ahead."""
    return call.view(orders.withdraw(call.player, game_id))


@route("PUT", "games/<int:game_id>/plan/", body=Plan)
def set_plan(call: Call, game_id: int) -> View:
    """Leave a plan for your turns, in place of any other.

    The view's `plan.suggested` can be sent as it is. Problems: `not_correspondence`, `not_playing`,
    `bad_shape`, `not_offered`, `ranked_twice`.
    """
    return call.view(plans.leave(call.player, game_id, call.body()))


@route("DELETE", "games/<int:game_id>/plan/")
def withdraw_plan(call: Call, game_id: int) -> View:
    """Withdraw your plan."""
    return call.view(plans.withdraw(call.player, game_id))


@route("PUT", "games/<int:game_id>/pace/", body=PaceInput)
def choose_pace(call: Call, game_id: int) -> View:
    """Agree to go live, or go back to correspondence."""
    return call.view(pace.choose(call.player, game_id, **PaceInput.read(call.body())))


@route("GET", "me/time-off/")
def get_time_off(call: Call) -> time_off.TimeOff:
    """See your quiet hours and vacation."""
    return time_off.describe(call.player)


@route("PUT", "me/quiet-hours/", body=time_off.QuietHours)
def set_quiet_hours(call: Call) -> time_off.TimeOff:
    """Set your quiet hours, of at most 12 hours."""
    hours = QuietHoursInput.read(call.body())
    time_off.set_quiet_hours(call.player, hours["from"], hours["until"])
    return time_off.describe(call.player)


@route("DELETE", "me/quiet-hours/")
def drop_quiet_hours(call: Call) -> time_off.TimeOff:
    """Do without quiet hours."""
    time_off.set_quiet_hours(call.player, None, None)
    return time_off.describe(call.player)


@route("POST", "me/vacation/", body=VacationInput)
def start_vacation(call: Call) -> time_off.TimeOff:
    """Start a vacation now."""
    time_off.start_vacation(call.player, **VacationInput.read(call.body()))
    return time_off.describe(call.player)


@route("DELETE", "me/vacation/")
def end_vacation(call: Call) -> time_off.TimeOff:
    """End your vacation, and get back the days that haven't begun."""
    time_off.end_vacation(call.player)
    return time_off.describe(call.player)
