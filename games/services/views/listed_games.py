"""Loading games for a list. They have no cards, and share their variants and accounts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from django.db.models import Model, QuerySet

from accounts.models import User
from games.models import Game, Seat, Variant
from games.services import access
from madsite.runtime import priority
from madsite.runtime.database.statements import attach, prepared

M = TypeVar("M", bound=Model)

IDS_A_QUERY = 50


def load(game_ids: Sequence[int]) -> list[Game]:
    """The games with their seats, in this order. One that is gone is left out."""
    games, seats = {game.pk: game for game in _fetch(_games, game_ids)}, _fetch(_seats, game_ids)
    variants = {each.pk: each for each in _fetch(_variants, {game.variant_id for game in games.values()})}
    users = {each.pk: each for each in _fetch(_users, {seat.user_id for seat in seats if seat.user_id})}
    by_game, seat_user = defaultdict(list), Seat.user.field
    for seat in seats:
        # Assigning `seat.user` would take longer than reading the seat did.
        seat_user.set_cached_value(seat, users.get(seat.user_id) if seat.user_id else None)
        by_game[seat.game_id].append(seat)
    found = [games[game_id] for game_id in game_ids if game_id in games and game_id in by_game]
    for game in found:
        priority.give_way()
        game.variant = variants[game.variant_id]
        attach(game, "seats", by_game[game.pk])
    return found


def _fetch(query: Callable[..., list[M]], ids: Collection[int]) -> list[M]:
    """A prepared query always takes the same number of ids, so the last is filled up with 0."""
    filled = [*ids, *[0] * (-len(ids) % IDS_A_QUERY)]
    starts = range(0, len(filled), IDS_A_QUERY)
    return [row for start in starts for row in query(*filled[start : start + IDS_A_QUERY])]


@prepared
def _games(*ids: int) -> QuerySet[Game]:
    unread = ("snapshot", "opened_with", "home_clock", "wake_at", "started")
    return Game.objects.filter(pk__in=ids).defer(*unread)


@prepared
def _seats(*game_ids: int) -> QuerySet[Seat]:
    unread = ("bot_memory", "seen", "orders", "ahead", "plan", "strength")
    return Seat.objects.filter(game__in=game_ids).defer(*unread)


@prepared
def _variants(*ids: int) -> QuerySet[Variant]:
    return Variant.objects.filter(pk__in=ids)


@prepared
def _users(*ids: int) -> QuerySet[User]:
    return User.objects.filter(pk__in=ids).defer(*(name.removeprefix("user__") for name in access.UNREAD))
