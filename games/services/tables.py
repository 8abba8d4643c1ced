"""A table before its game starts: opening it, filling it and leaving it."""

from collections.abc import Mapping
from datetime import timedelta

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import SEATS
from games.models import Game, Pace, Status
from games.problems import Problem, bad_request
from games.services import access, announce, downtime, variants
from games.services.clocks import check_pace, choose_clock
from games.services.play import Play

# No account's name has a space, so nobody can pass for one of these.
BOT_NAMES = tuple(f"Robo {name}" for name in "Rita Kurt Olga Fritz Wilma Bruno Elke Horst Ute".split())  # noqa: SIM905
OPEN_FOR: dict[str, timedelta] = {Pace.LIVE: timedelta(days=1), Pace.CORRESPONDENCE: timedelta(days=14)}


@transaction.atomic
def open_table(
    user: User,
    *,
    variant: str = variants.DEFAULT_VARIANT,
    pace: str = Pace.LIVE,
    seats: int = 4,
    bots: int = 0,
    private: bool = False,
    clock: Mapping[str, float] | None = None,
) -> Game:
    """Seat `user` as the host, and computer players in the last seats."""
    chosen = variants.find(variant)
    if not chosen:
        names = ", ".join(each["name"] for each in variants.published())
        raise bad_request("variant", _("There is no such variant. Choose one of: %s.") % names)
    check_pace(pace)
    limits = {"least": chosen.rules.min_seats, "most": chosen.rules.max_seats}
    if not limits["least"] <= seats <= limits["most"]:
        raise bad_request("seats", _("This game takes %(least)s to %(most)s seats.") % limits)
    if not 0 <= bots < seats:
        raise bad_request("bots", _("This table has room for 0 to %s computer players.") % (seats - 1))
    game = Game.objects.create(
        variant=chosen,
        pace=pace,
        size=seats,
        clock=msgspec.to_builtins(choose_clock(pace, clock or {})),
        time_zone=user.time_zone,
        host=user,
        private=private,
        wake_at=timezone.now() + OPEN_FOR[pace],
        outage=downtime.newest_outage(),
    )
    _seat_person(game, user)
    for _bot in range(bots):
        _seat_bot(game)
    return _settle(game)


@transaction.atomic
def join(user: User, game_id: int, invite: str | None = None) -> Game:
    if invite and Game.objects.filter(pk=game_id, invite_code=invite).exists():
        access.accept_invite(user, invite)
    game = access.visible_game(user, game_id, lock=True)
    if game.seat_of(user):
        return game
    _require_open(game)
    if game.removed.filter(pk=user.pk).exists():
        raise Problem("removed")
    _seat_person(game, user)
    return _settle(game)


@transaction.atomic
def leave(user: User, game_id: int) -> None:
    game = access.visible_game(user, game_id, lock=True)
    seat = access.own_seat(user, game)
    _require_open(game)
    seat.delete()
    announce.changed(game.pk)
    next_person = game.seats.exclude(user=None).first()
    if not next_person:
        game.delete()
    elif game.host_id == user.pk:
        game.host = next_person.user
        game.save(update_fields=["host"])


@transaction.atomic
def add_bot(user: User, game_id: int) -> Game:
    game = _hosted(user, game_id)
    _seat_bot(game)
    return _settle(game)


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
    return _settle(game)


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
    return _settle(game)


def expire(game: Game) -> None:
    """Delete a locked table that hasn't started in time."""
    if not game.wake_at:
        return
    for outage in downtime.claim(game):
        if outage.start < game.wake_at:
            game.wake_at += outage.end - outage.start
    announce.changed(game.pk)
    if game.wake_at <= timezone.now():
        game.delete()
    else:
        game.save(update_fields=["wake_at", "outage"])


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
    taken = set(game.seats.values_list("letter", flat=True))
    return [letter for letter in SEATS[: game.size] if letter not in taken]


def _seat_person(game: Game, user: User) -> None:
    if user.seats.exclude(game__status=Status.FINISHED).count() >= settings.MAX_UNFINISHED_GAMES:
        raise Problem("too_many_games")
    game.seats.create(letter=_free_letters(game)[0], user=user, seen=timezone.now())


def _seat_bot(game: Game) -> None:
    taken = set(game.seats.values_list("bot_name", flat=True))
    name = next(name for name in BOT_NAMES if name not in taken)
    game.seats.create(letter=_free_letters(game)[-1], bot_name=name)


def _settle(changed: Game) -> Game:
    """The game with its seats as they are now. A full table starts."""
    game = access.with_seats().get(pk=changed.pk)
    if len(game.seats.all()) == game.size:
        Play.deal(game).save()
    else:
        announce.changed(game.pk)
    return game
