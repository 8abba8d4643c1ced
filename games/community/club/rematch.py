"""Another game for the players of one that has ended."""

from django.db import transaction

from accounts.models import User
from games.community.club import invitations, series
from games.community.club.models import blocked_by
from games.engine import Json
from games.models import Game, Pace, Series, Status
from games.problems import Problem
from games.services import access
from games.services.lobby import seating


@transaction.atomic
def ask(user: User, game_id: int) -> Game:
    """`play_again`, with an invitation for each of the others."""
    table, untold = play_again(user, game_id)
    for guest in untold:
        invitations.invite_to_rematch(user, table, guest)
    return table


@transaction.atomic
def play_again(user: User, game_id: int) -> tuple[Game, list[User]]:
    """Seat `user` at the table that follows a game. Whoever asks first opens it.

    From an older game of a series it leads to the newest. Returns the table, and those who have yet to be
    told of it.
    """
    game = access.visible_game(user, game_id, lock=True)
    access.own_seat(user, game)
    if game.status != Status.FINISHED:
        raise Problem("still_playing")
    last = _lock_newest(game)
    if last.seat_of(user):
        return _open_after(user, last) if last.status == Status.FINISHED else (last, [])
    before = series.previous(last)
    if last.status == Status.OPEN and ((before and before.seat_of(user)) or _is_invited(user, last)):
        return seating.join(user, last.pk, last.invite_code), []
    raise Problem("played_on")


def offer(game: Game, user: User) -> Json | None:
    """The rematch as a player of the finished game sees it, if they sit there or are invited."""
    if game.status != Status.FINISHED or not game.seat_of(user):
        return None
    table = series.newest(game)
    if table == game or not (table.seat_of(user) or _is_invited(user, table)):
        return None
    return {
        "id": table.pk,
        "status": table.status,
        "joined": bool(table.seat_of(user)),
        "seated": [seat.name for seat in table.seats.all() if not seat.is_bot],
        "declined": [guest["name"] for guest in invitations.guests(table) if guest["declined"]],
    }


def _lock_newest(locked: Game) -> Game:
    """Players who ask from different games of a series meet at this lock."""
    while (later := series.newest(locked)) != locked:
        locked = access.load(later.pk, lock=True) or locked
    return locked


def _is_invited(user: User, table: Game) -> bool:
    return table.invited.filter(pk=user.pk).exists()


def _open_after(user: User, game: Game) -> tuple[Game, list[User]]:
    """A seat is kept for one who has blocked `user` too, or its absence would tell."""
    unwanted = {user.pk, *blocked_by(user)}
    people = [seat.user for seat in game.seats.all() if seat.user]
    others = [person for person in people if person.is_active and person.pk not in unwanted]
    bots = sum(seat.is_bot for seat in game.seats.all())
    if not game.series:
        game.series = Series.objects.create()
        game.save(update_fields=["series"])
    table = seating.create_game(
        user,
        variant=game.variant.name,
        pace=Pace.CORRESPONDENCE if game.opened_by_correspondence else Pace.LIVE,
        seats=max(1 + len(others) + bots, game.variant.rules.min_seats),
        bots=bots,
        private=game.private or len(people) > 1,
        clock=game.home_clock or game.clock,
        rated=game.rated,
        follows=game,
    )
    return table, others
