from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import AfterInput, JoinInput, TableInput
from games.problems import Problem
from games.services import access, history, lists, moves, tables, variants


class Games(Endpoint):
    def get(self, request: Request) -> Response:
        return Response({"games": lists.open_tables(self.player)})

    def post(self, request: Request) -> Response:
        return self.show(tables.open_table(self.player, **TableInput.read(self.body())), 201)


class GameView(Endpoint):
    def get(self, request: Request, game_id: int) -> Response:
        return self.show(moves.attend(self.player, game_id))


class Join(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        tables.join(self.player, game_id, **JoinInput.read(self.body()))
        return self.show(moves.attend(self.player, game_id))


class Leave(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        tables.leave(self.player, game_id)
        return Response(status=204)


class Start(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        return self.show(tables.start(self.player, game_id))


class Bots(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        tables.add_bot(self.player, game_id)
        return self.show(moves.attend(self.player, game_id))


class Seats(Endpoint):
    def delete(self, request: Request, game_id: int, seat: str) -> Response:
        return self.show(tables.remove_seat(self.player, game_id, seat))


class Moves(Endpoint):
    budget = "moves"

    def post(self, request: Request, game_id: int) -> Response:
        key = request.headers.get("Idempotency-Key")
        return self.show(moves.make_move(self.player, game_id, self.body(), key))


class Resign(Endpoint):
    budget = "moves"

    def post(self, request: Request, game_id: int) -> Response:
        return self.show(moves.resign(self.player, game_id))


class Return(Endpoint):
    def post(self, request: Request, game_id: int) -> Response:
        return self.show(moves.come_back(self.player, game_id))


class Events(Endpoint):
    def get(self, request: Request, game_id: int) -> Response:
        game = access.visible_game(self.player, game_id)
        found = history.moves_after(
            game, self.player, **AfterInput.read({"after": request.GET.get("after", 0)})
        )
        seq = max(found, default=game.seq)
        events = [event for move in found.values() for event in move]
        return Response({"events": events, "seq": seq, "more": seq < game.seq})


class Cards(Endpoint):
    def get(self, request: Request, game_id: int) -> Response:
        return Response({"cards": variants.cards(access.visible_game(self.player, game_id).rules)})


class Variants(Endpoint):
    def get(self, request: Request) -> Response:
        return Response({"variants": variants.published()})


class VariantDetail(Endpoint):
    def get(self, request: Request, name: str) -> Response:
        variant = variants.find(name)
        if not variant:
            raise Problem("not_found")
        rules = variant.rules
        details = {"hand_size": rules.hand_size, "options": rules.options, "cards": variants.cards(rules)}
        return Response(variants.describe(rules) | details)


class Me(Endpoint):
    def get(self, request: Request) -> Response:
        player = self.player
        return Response({"name": player.username, "language": player.language, "time_zone": player.time_zone})


class MyGames(Endpoint):
    def get(self, request: Request) -> Response:
        return Response({"games": lists.my_games(self.player)})


class Waiting(Endpoint):
    def get(self, request: Request) -> Response:
        return Response({"games": lists.waiting_for(self.player)})


class Unknown(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise Problem("not_found")
