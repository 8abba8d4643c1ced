"""Making an evening's next tables of those who are ready. The caller has locked the group."""

from collections.abc import Sequence
from itertools import combinations
from random import SystemRandom

from django.utils.translation import gettext as _

from accounts.models import User
from games.community.club.models import Block
from games.community.nights import schedule, terms, visiting
from games.community.nights.models import Attendance, Evening, State
from games.community.nights.room import Room
from games.engine import SEATS
from games.models import Game, Pace, Seat, Status
from games.problems import Problem
from games.services import places
from games.services.hooks import Dealer
from games.services.lobby import dealt_tables, house_rules
from games.services.lobby.seating import BOT_NAMES

MOST_DEALS = 100
"""On one evening. Its games don't wait for anybody's limit of unfinished ones, so it has its own."""
DRAWS = 50
"""Of the lot, to find tables at which nobody has blocked another."""

_dice = SystemRandom()


def deal(room: Room) -> list[Game]:
    """Seat everybody who is ready, at as few tables as can hold them, and start the games."""
    evening, night, ready = room.evening, room.evening.night, room.ready()
    if not ready:
        raise Problem("too_few_players", _("Nobody is waiting to be dealt in."))
    if evening.deals >= MOST_DEALS:
        raise Problem(
            "too_many_games", _("An evening can have %d deals. Open a table to play on.") % MOST_DEALS
        )
    variant = terms.variant(night)
    least, most = terms.seats(night, variant.rules)
    losers, games = _losers(evening), []
    evening.deals += 1
    for players in _draw_tables([each.user for each in ready], most):
        size = max(len(players), least)
        seated: list[int | str] = [*(each.pk for each in players), *BOT_NAMES]
        game = dealt_tables.start(
            night.group,
            players,
            house_rules.of_variant(variant, {}, size),
            pace=Pace.LIVE,
            clock=terms.clock(night, variant),
            occasion={"kind": "night", "id": night.pk},
            computers=[night.bot_level] * (size - len(players)),
            dealer=_dealer(seated[:size], losers),
        )
        evening.tables.create(game=game, deal=evening.deals)
        games.append(game)
    visiting.show_tables(night, games)
    Attendance.objects.filter(pk__in=[each.pk for each in ready]).update(state=State.DEALT, here_until=None)
    schedule.put_off_closing(evening, room.now)
    evening.save()
    return games


def _draw_tables(players: list[User], most: int) -> list[list[User]]:
    """Share the players out by lot, at tables that differ by one seat at most."""
    count = -(-len(players) // most)
    blocks = Block.objects.filter(blocker__in=players, blocked__in=players)
    apart = {frozenset(pair) for pair in blocks.values_list("blocker", "blocked")}

    def draw() -> list[list[User]]:
        order = _dice.sample(players, len(players))
        return [order[first::count] for first in range(count)]

    def clashes(tables: list[list[User]]) -> int:
        return sum({one.pk, other.pk} in apart for table in tables for one, other in combinations(table, 2))

    return min((draw() for _draw in range(DRAWS if apart else 1)), key=clashes)


def _losers(evening: Evening) -> dict[int | str, int]:
    """Return the games of the last deal by who has to shuffle: an account's id, or a computer's name."""
    last = evening.tables.filter(deal=evening.deals, game__status=Status.FINISHED).values("game")
    seats = Seat.objects.filter(game__in=last).select_related("game").defer("game__snapshot")
    return {
        seat.user_id or seat.bot_name: seat.game_id
        for seat in seats
        if places.counts(seat.game) and seat.game.result["loser"] == seat.letter
    }


def _dealer(players: Sequence[int | str], losers: dict[int | str, int]) -> Dealer | None:
    seated = zip(SEATS, players, strict=False)
    return next((Dealer(seat, "loser", losers[each]) for seat, each in seated if each in losers), None)
