"""The games that the site opens by itself, with their players in their seats."""

from collections.abc import Sequence

import msgspec
from django.db import transaction

from accounts.models import User
from games.engine import SEATS, Json
from games.models import Game, Group, Seat
from games.services import access, announce
from games.services.hooks import Dealer
from games.services.lobby.house_rules import HouseRules
from games.services.lobby.seating import BOT_NAMES
from games.services.play.play import Play
from games.services.timing import downtime
from games.services.timing.clocks import Clock


@transaction.atomic
def start(
    group: Group,
    players: Sequence[User],
    chosen: HouseRules,
    *,
    pace: str,
    clock: Clock,
    occasion: Json,
    dealer: Dealer | None = None,
    computers: Sequence[str] = (),
) -> Game:
    """Start a private, unrated game of the group, with no host. The players sit clockwise in this order.

    Computer players of these levels take the last seats. Without a `dealer`, the lot picks one.
    The players' limit of unfinished games doesn't count here, or one could hold up the others' round.
    """
    game = Game.objects.create(
        variant=chosen.variant,
        variant_version=chosen.version,
        opened_with=msgspec.to_builtins(chosen.rules),
        options=chosen.options or None,
        pace=pace,
        size=len(players) + len(computers),
        clock=msgspec.to_builtins(clock),
        time_zone=group.time_zone,
        private=True,
        group=group,
        occasion=occasion,
        outage=downtime.newest_outage(),
    )
    seats = [Seat(user=player) for player in players]
    seats += [Seat(bot_name=name, bot_level=level) for name, level in zip(BOT_NAMES, computers, strict=False)]
    for letter, seat in zip(SEATS, seats, strict=False):
        seat.game, seat.letter = game, letter
    Seat.objects.bulk_create(seats)
    game = access.load(game.pk) or game
    Play.deal(game, dealer).save()
    announce.open_game_changed(game)
    return game
