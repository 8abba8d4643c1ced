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
    first_deals: bool = False,
) -> Game:
    """Start a private, unrated game of the group, with no host. The players sit clockwise in this order.

    The lot picks the dealer, unless `first_deals`.
    Their limit of unfinished games doesn't count here, or one player could hold up the others' round.
    """
    game = Game.objects.create(
        variant=chosen.variant,
        variant_version=chosen.version,
        opened_with=msgspec.to_builtins(chosen.rules),
        options=chosen.options or None,
        pace=pace,
        size=len(players),
        clock=msgspec.to_builtins(clock),
        time_zone=group.time_zone,
        private=True,
        group=group,
        occasion=occasion,
        outage=downtime.newest_outage(),
    )
    Seat.objects.bulk_create(
        Seat(game=game, letter=letter, user=player) for letter, player in zip(SEATS, players, strict=False)
    )
    game = access.load(game.pk) or game
    Play.deal(game, Dealer(SEATS[0], "turn") if first_deals else None).save()
    announce.open_game_changed(game)
    return game
