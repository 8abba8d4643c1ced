"""Putting a stored game into a given position."""

from django.db import transaction

from games import engine
from games.services import access
from games.services.play.play import Play
from tests.support.cases import build


@transaction.atomic
def arrange(game_id, position):
    """Puts a game into a case's position. Variant and seats are the game's own unless it names them."""
    game = access.load(game_id, lock=True)
    table = build({"variant": game.variant.name, "seats": " ".join(game.names()), **position})
    table.state.moment += engine.load(game.snapshot).moment + 1
    play = Play(game, table)
    play.timers.dealing_until = None
    play.begin([engine.Event("started", {"dealer": table.state.dealer, "secret_hash": game.secret_hash})])
    play.save()
