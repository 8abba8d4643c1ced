from typing import Any

from django.urls import resolve
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.inputs import AfterInput, BotInput, JoinInput, PreferencesInput, TableInput
from games.api.shapes import declare
from games.api.shapes.account import Account
from games.api.shapes.games import GameList, View
from games.api.shapes.history import EventList
from games.api.shapes.moves import SentMove
from games.api.shapes.variants import Deck, VariantDetails, VariantList
from games.problems import Problem
from games.services import access, variants
from games.services.correspondence import preferences
from games.services.lobby import seating
from games.services.play import looking, moves
from games.services.views import game_view, history, lists, polling
from games.services.views.loaded import LoadedGame

_DRAW = {"type": "draw", "at": "0"}
_KEY = "Makes it safe to send a move again: the same key and body count once. Up to 200 ASCII characters."


class Games(Endpoint):
    @declare(GameList, paged=True, tag="tables")
    def get(self, request: Request) -> Response:
        """List the public tables with a free seat, newest first."""
        return Response(lists.open_tables_page(self.player, self.wanted_page()).as_json("games"))

    @declare(
        View, body=TableInput, example={"variant": "mad", "seats": 2, "bots": 1}, status=201, tag="tables"
    )
    def post(self, request: Request) -> Response:
        """Open a table.

        You take seat `A`. A table that computer players fill starts at once.
        """
        return self.show(seating.create_game(self.player, **TableInput.read(self.body())), 201)


class GameView(Endpoint):
    @declare(View, polled=True, tag="playing")
    def get(self, request: Request, game_id: int) -> Response:
        """See a game: your hand, the table and your legal moves."""
        if request.headers.get("If-None-Match"):
            tag = polling.quick_view_tag(self.player, game_id, attending=self.may_play)
            if tag and self.knows(tag):
                return self.unchanged(tag)
        look = looking.attend if self.may_play else looking.glance
        loaded = LoadedGame(look(self.player, game_id))
        return self.unless_known(
            polling.view_tag(loaded, self.player), lambda: game_view.view_in(loaded, self.player)
        )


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


class Moves(Endpoint):
    budget = "moves"

    @declare(View, body=SentMove, example=_DRAW, headers={"Idempotency-Key": _KEY}, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Make a move.

        Fill one of the view's `offers`, and add its `at`. A move for another moment gets 409 `too_late`, and
        one that the rules refuse gets 422. A refused move changes nothing.
        """
        key = request.headers.get("Idempotency-Key")
        return Response(
            game_view.view_in(
                LoadedGame.after(moves.make_move(self.player, game_id, self.body(), key)), self.player
            )
        )


class Resign(Endpoint):
    budget = "moves"

    @declare(View, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Give up, and be placed last."""
        return self.show(moves.resign(self.player, game_id))


class Return(Endpoint):
    @declare(View, tag="playing")
    def post(self, request: Request, game_id: int) -> Response:
        """Take your seat back from a stand-in."""
        return self.show(moves.come_back(self.player, game_id))


class Events(Endpoint):
    @declare(EventList, query=AfterInput, polled=True, tag="history")
    def get(self, request: Request, game_id: int) -> Response:
        """Read what has happened since a move."""
        game = access.visible_game(self.player, game_id)
        after = AfterInput.read({"after": request.GET.get("after", 0)})["after"]

        def build() -> object:
            found = history.moves_after(game, self.player, after)
            seq = max(found, default=game.seq)
            events = [event for move in found.values() for event in move]
            return {"events": events, "seq": seq, "more": seq < game.seq}

        return self.unless_known(polling.events_tag(game, self.player, after), build)


class Cards(Endpoint):
    @declare(Deck, tag="rules")
    def get(self, request: Request, game_id: int) -> Response:
        """Describe the cards of a game's deck."""
        return Response({"cards": variants.cards(access.visible_game(self.player, game_id).rules)})


class Variants(Endpoint):
    @declare(VariantList, paged=True, tag="rules")
    def get(self, request: Request) -> Response:
        """List the variants that tables can be opened with."""
        return Response(variants.published_page(self.wanted_page()).as_json("variants"))


class VariantDetail(Endpoint):
    @declare(VariantDetails, tag="rules")
    def get(self, request: Request, name: str) -> Response:
        """Describe a variant and its cards."""
        variant = variants.find(name)
        if not variant:
            raise Problem("not_found")
        rules = variant.rules
        details = {"hand_size": rules.hand_size, "options": rules.options, "cards": variants.cards(rules)}
        return Response(variants.offer(variant) | details)


class Me(Endpoint):
    @declare(Account)
    def get(self, request: Request) -> Response:
        """See your account."""
        return Response(preferences.describe(self.player))

    @declare(Account, body=PreferencesInput)
    def patch(self, request: Request) -> Response:
        """Change your preferences.

        A key left out stays as it is.
        """
        preferences.change(self.player, **PreferencesInput.read(self.body()))
        return self.get(request)


class Invite(Endpoint):
    @declare(View, tag="tables")
    def post(self, request: Request, code: str) -> Response:
        """Follow an invite link.

        `code` is the link's last part. From now on you can see the table. This takes no seat: `join/` does.
        A person whom the host has removed gets `removed`.
        """
        return self.show(access.accept_invite(self.player, code))


class MyGames(Endpoint):
    @declare(GameList, paged=True)
    def get(self, request: Request) -> Response:
        """List your games.

        The first page has all unfinished ones, those that wait for you first. The finished ones follow, and
        are paged.
        """
        return Response(lists.my_games_page(self.player, self.wanted_page()).as_json("games"))


class Waiting(Endpoint):
    @declare(GameList, polled=True)
    def get(self, request: Request) -> Response:
        """List every game that waits for you, nearest deadline first.

        It is always complete, so a client that has restarted needs nothing else to miss no game.
        """
        tag = polling.waiting_tag(self.player)
        return self.unless_known(tag, lambda: {"games": lists.waiting_for(self.player), "next": None})


class Unknown(Endpoint):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if getattr(resolve(f"{request.path_info}/").func, "view_class", None) is not Unknown:
            raise Problem("not_found", _("This address needs a slash at its end."))
        raise Problem("not_found", _("The API has no such address. /api/docs/ lists all of them."))
