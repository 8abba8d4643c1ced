"""A game before it starts: opening it, filling its seats and leaving it."""

from collections.abc import Mapping
from datetime import timedelta
from operator import attrgetter

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import SEATS
from games.models import Game, Group, Level, Pace, Seat, Status
from games.problems import Problem, bad_request
from games.services import access, announce, hooks, signals, variants
from games.services.lobby import guest_rules, house_rules, rated_tables
from games.services.play.play import Play
from games.services.timing import downtime, rated_clocks
from games.services.timing.clocks import check_pace, choose_clock
from madsite.runtime.database import locks, statements

# No account's name has a space, so nobody can pass for one of these.
BOT_NAMES = tuple(f"Robo {name}" for name in "Rita Kurt Olga Fritz Wilma Bruno Elke Horst Ute".split())  # noqa: SIM905
USUAL_SEATS = 4
OPEN_FOR: dict[str, timedelta] = {Pace.LIVE: timedelta(days=1), Pace.CORRESPONDENCE: timedelta(days=14)}


def create_game(
    user: User,
    *,
    variant: str | None = None,
    options: Mapping[str, object] | None = None,
    pace: str = Pace.LIVE,
    seats: int | None = None,
    bots: int = 0,
    bot_level: str = Level.EASY,
    private: bool = False,
    clock: Mapping[str, float] | None = None,
    rated: bool = False,
    follows: Game | None = None,
    group: Group | None = None,
) -> Game:
    """Open a game with `user` as its host, and computer players in the last seats.

    A rematch `follows` the last game of its series, and takes over its rules and its computer players. A
    guest's game is always private.
    """
    row = follows.variant if follows else variants.choose(variant, group)
    rules = (follows or row).rules
    check_pace(pace)
    if seats is None:
        seats = variants.nearest_seats(rules, USUAL_SEATS)
    variants.check_seats(rules, seats)
    if not 0 <= bots < seats:
        raise bad_request("bots", _("This table has room for 0 to %s computer players.") % (seats - 1))
    _check_level("bot_level", bot_level)
    if rated and bots:
        raise Problem("people_only", field="bots")
    chosen = house_rules.of_rematch(follows) if follows else house_rules.of_variant(row, options or {}, seats)
    if rated:
        house_rules.check_rated(chosen)
        if not follows:
            rated_clocks.check(pace, clock or {})
    times = choose_clock(pace, {**variants.own_clocks(row, pace, group), **(clock or {})})
    guest_rules.check_opening(user, with_people=bots < seats - 1 and not (follows or group), rated=rated)
    game = Game(
        variant=row,
        variant_version=chosen.version,
        opened_with=msgspec.to_builtins(chosen.rules),
        options=chosen.options or None,
        pace=pace,
        size=seats,
        clock=msgspec.to_builtins(rated_clocks.nearest(pace, times) if rated else times),
        time_zone=user.time_zone,
        host=user,
        private=private or user.is_guest,
        rated=rated,
        group=group,
        series=follows.series if follows else None,
        number=follows.number + 1 if follows else 1,
        wake_at=timezone.now() + OPEN_FOR[pace],
        outage=downtime.newest_outage(),
    )
    known = [seat for seat in follows.seats.all() if seat.is_bot][:bots] if follows else []
    new = [(bot_level, "")] * (bots - len(known))
    return _open(game, user, [(seat.bot_level, seat.bot_name) for seat in reversed(known)] + new)


@transaction.atomic
def _open(game: Game, host: User, bots: list[tuple[str, str]]) -> Game:
    """Store a new game with its first seats. On SQLite every move waits for this, so it does no more."""
    _lock_count(host)
    stays_open = 1 + len(bots) < game.size
    if stays_open and Game.objects.filter(status=Status.OPEN, host=host).count() >= settings.MAX_OPEN_GAMES:
        raise Problem("too_many_tables")
    variants.hold(game.variant)
    game.save()
    statements.attach(game, "seats", [])
    _store_seats(game, [_seat_for(game, host), *_seats_for_bots(game, bots)])
    return settle(game)


@transaction.atomic
def join(user: User, game_id: int, invite: str | None = None) -> Game:
    found = access.load(game_id, lock=True)
    if found and invite == found.invite_code:
        access.admit(user, found)
    game = access.require_visible(user, found)
    if game.seat_of(user):
        return game
    _require_open(game)
    check_wanted(user, game)
    guest_rules.check_seat(user, game)
    hooks.make_room(user, game)
    _store_seats(game, [_seat_for(game, user)])
    return settle(game, shrink=True)


def check_wanted(user: User, game: Game) -> None:
    """Raise a `Problem` if the host has removed or blocked the player."""
    if game.removed.filter(pk=user.pk).exists():
        raise Problem("removed")
    if hooks.blocked_at(user, game):
        raise Problem("not_admitted")


@transaction.atomic
def leave(user: User, game_id: int) -> None:
    game = access.visible_game(user, game_id, lock=True)
    seat = access.own_seat(user, game)
    _require_open(game)
    seat.delete()
    next_person = game.seats.exclude(user=None).first()
    if not next_person:
        announce.open_game_changed(game)
        game.delete()
        return
    if game.host_id == user.pk:
        game.host = next_person.user
        game.save(update_fields=["host"])
    settle(game, shrink=True)


@transaction.atomic
def add_bot(user: User, game_id: int, level: str | None = None) -> Game:
    """Seat a computer player. With no `level`, it plays like the one that was seated last."""
    game = _hosted(user, game_id)
    if game.rated:
        raise Problem("people_only")
    if level is None:
        newest = game.seats.exclude(bot_name="").order_by("pk").last()
        level = newest.bot_level if newest else Level.EASY
    _check_level("level", level)
    _store_seats(game, _seats_for_bots(game, [(level, "")]))
    return settle(game)


@transaction.atomic
def remove_seat(user: User, game_id: int, letter: str) -> Game:
    game = _hosted(user, game_id)
    seat = next((seat for seat in game.seats.all() if seat.letter == letter), None)
    if not seat:
        raise Problem("not_found", _("Nobody sits there."))
    if seat.user_id == user.pk:
        raise bad_request("seat", _("That is your own seat. Leave the table instead."))
    if seat.user:
        game.invited.remove(seat.user)
        game.removed.add(seat.user)
    seat.delete()
    # A computer player's seat stays, since the host may want another one there.
    return settle(game, shrink=not seat.is_bot)


@transaction.atomic
def start(user: User, game_id: int) -> Game:
    """Start with those who have come. They keep their order and close ranks."""
    game = _hosted(user, game_id)
    seats = list(game.seats.all())
    if len(seats) < game.rules.min_seats:
        raise Problem("too_few_players")
    for letter, seat in zip(SEATS, seats, strict=False):
        seat.letter = letter
        if seat.user_id == user.pk:
            seat.seen = timezone.now()
        seat.save(update_fields=["letter", "seen"])
    game.size = len(seats)
    game.save(update_fields=["size"])
    return settle(game)


def _drop_free_seat(game: Game) -> None:
    """Make an open game one seat smaller. The last seat's player moves up."""
    for seat in game.taken_seats:
        if seat.letter == SEATS[game.size - 1]:
            seat.letter = _free_letters(game)[-1]
            seat.save(update_fields=["letter"])
    statements.attach(game, "seats", sorted(game.taken_seats, key=attrgetter("letter")))
    game.size -= 1
    game.save(update_fields=["size"])


def _require_open(game: Game) -> None:
    if game.status != Status.OPEN:
        raise Problem("already_started")


def _hosted(user: User, game_id: int) -> Game:
    game = access.visible_game(user, game_id, lock=True)
    if game.host_id != user.pk:
        raise Problem("not_host")
    _require_open(game)
    return game


def _free_letters(game: Game) -> list[str]:
    taken = {seat.letter for seat in game.taken_seats}
    return [letter for letter in SEATS[: game.size] if letter not in taken]


def _lock_count(user: User) -> None:
    """Lock the count of the player's games, or requests side by side could each take the last place."""
    locks.until_commit(f"games of {user.pk}")


@statements.prepared
def _unfinished_games(user_id: int) -> QuerySet[Seat, tuple[int]]:
    seats = Seat.objects.filter(user=user_id).exclude(game__status=Status.FINISHED)
    return seats.values("user").annotate(games=Count("pk")).order_by().values_list("games")


def check_room(user: User) -> None:
    """Refuse one game too many. The count stays locked until the transaction ends."""
    _lock_count(user)
    if any(games >= settings.MAX_UNFINISHED_GAMES for (games,) in _unfinished_games(user.pk)):
        raise Problem("too_many_games")


def _seat_for(game: Game, user: User) -> Seat:
    """Return the first free seat for a person, unsaved."""
    check_room(user)
    rated_tables.check_seat(user, game)
    return Seat(game=game, letter=_free_letters(game)[0], user=user, seen=timezone.now())


def _check_level(field: str, level: str) -> None:
    if level not in Level.values:
        raise bad_request(field, _("There is no such level. Choose one of: %s.") % ", ".join(Level.values))


def _seats_for_bots(game: Game, levels_and_names: list[tuple[str, str]]) -> list[Seat]:
    """Return unsaved seats, from the last free one backwards. A computer player with no name gets one."""
    taken, free, seats = {seat.bot_name for seat in game.taken_seats}, _free_letters(game), []
    for level, wanted in levels_and_names:
        taken.add(name := wanted or next(name for name in BOT_NAMES if name not in taken))
        seats.append(Seat(game=game, letter=free.pop(), bot_name=name, bot_level=level))
    return seats


def _store_seats(game: Game, seats: list[Seat]) -> None:
    for seat in Seat.objects.bulk_create(seats):
        signals.seat_taken.send(game, seat=seat)


def settle(changed: Game, *, shrink: bool = False) -> Game:
    """Start the locked game if it is full, announce the change, and return the game with its seats.

    With `shrink`, a rematch first gives up the seats that it has added for people who no longer come.
    """
    game = access.load(changed.pk) or changed
    for _spare in range(hooks.spare_seats(game) if shrink else 0):
        _drop_free_seat(game)
    if len(game.seats.all()) == game.size:
        Play.deal(game).save()
    announce.open_game_changed(game)
    return game
