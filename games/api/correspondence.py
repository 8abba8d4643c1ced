"""The routes that only games by correspondence need."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import AfterInput, PaceInput, QuietHoursInput, VacationInput
from games.services import access, history, orders, pace, time_off


class DefaultOrders(Endpoint):
    def get(self, request: Request) -> Response:
        return Response(orders.defaults(self.player))

    def put(self, request: Request) -> Response:
        orders.set_defaults(self.player, self.body())
        return self.get(request)


class GameOrders(Endpoint):
    def get(self, request: Request, game_id: int) -> Response:
        return Response(orders.of_game(self.player, game_id))

    def put(self, request: Request, game_id: int) -> Response:
        orders.set_for_game(self.player, game_id, self.body())
        return self.get(request, game_id)

    def delete(self, request: Request, game_id: int) -> Response:
        orders.follow_defaults(self.player, game_id)
        return self.get(request, game_id)


class Ahead(Endpoint):
    def put(self, request: Request, game_id: int) -> Response:
        return self.show(orders.hand_in(self.player, game_id, self.body()))

    def delete(self, request: Request, game_id: int) -> Response:
        return self.show(orders.withdraw(self.player, game_id))


class Replay(Endpoint):
    def get(self, request: Request, game_id: int) -> Response:
        game = access.visible_game(self.player, game_id)
        asked = AfterInput.read({"after": request.GET.get("after", 0)})
        return Response(history.replay(game, self.player, **asked))


class Pace(Endpoint):
    def put(self, request: Request, game_id: int) -> Response:
        return self.show(pace.choose(self.player, game_id, **PaceInput.read(self.body())))


class TimeOff(Endpoint):
    def get(self, request: Request) -> Response:
        return Response(time_off.describe(self.player))


class QuietHours(Endpoint):
    def put(self, request: Request) -> Response:
        hours = QuietHoursInput.read(self.body())
        time_off.set_quiet_hours(self.player, hours["from"], hours["until"])
        return Response(time_off.describe(self.player))

    def delete(self, request: Request) -> Response:
        time_off.set_quiet_hours(self.player, None, None)
        return Response(time_off.describe(self.player))


class Vacation(Endpoint):
    def post(self, request: Request) -> Response:
        time_off.start_vacation(self.player, **VacationInput.read(self.body()))
        return Response(time_off.describe(self.player))

    def delete(self, request: Request) -> Response:
        time_off.end_vacation(self.player)
        return Response(time_off.describe(self.player))
