"""Another game for the players of one that has ended, or that one of them is out of."""

from django.db import transaction
from msgspec import UNSET

from accounts.models import User
from games import engine
from games.community.club import invitations, series
from games.community.club.models import blocked_by
from games.models import Game, Pace, Series, Status
from games.problems import Problem
from games.services import access, announce, group_access
from games.services.lobby import house_rules, seating
from games.services.views import parts
from games.services.views.own_rules import rematch_note


@transaction.atomic
def ask(user: User, game_id: int) -> Game:
    """Open or join the rematch of a game, invite the others to it, and return it."""
    following, uninvited = _take_seat(user, game_id)
    for invitee in uninvited:
        invitations.invite_to_rematch(user, following, invitee)
    return following


def _take_seat(user: User, game_id: int) -> tuple[Game, list[User]]:
    """Seat `user` in the newest game of the series, and open it if need be.

    Return that game, and those who have yet to be invited to it.
    """
    game = access.visible_game(user, game_id, lock=True)
    letter = access.own_seat(user, game).letter
    is_out = game.status == Status.RUNNING and letter not in engine.load(game.snapshot).state.seats_staying()
    last = _lock_newest(game)
    if last == game and game.status != Status.FINISHED and not is_out:
        raise Problem("still_playing")
    if last.seat_of(user):
        return _open_after(user, last) if last == game or last.status == Status.FINISHED else (last, [])
    before = series.previous(last)
    if last.status == Status.OPEN and ((before and before.seat_of(user)) or _is_invited(user, last)):
        return seating.join(user, last.pk, last.invite_code), []
    raise Problem("played_on")


def offer(game: Game, user: User) -> parts.Rematch | None:
    """The rematch as a player who is done with the game sees it.

    Whoever has declined, or was never invited, learns only that it has begun without them.
    """
    if not game.seat_of(user):
        return None
    following = series.newest(game)
    if following == game:
        return None
    if not (following.seat_of(user) or _is_invited(user, following)):
        begun = following.status != Status.OPEN
        return parts.Rematch(following.pk, following.status, False, [], []) if begun else None
    return parts.Rematch(
        id=following.pk,
        status=following.status,
        joined=bool(following.seat_of(user)),
        seated=[seat.name for seat in following.seats.all() if not seat.is_bot],
        declined=[invitee.name for invitee in invitations.invitees(following) if invitee.declined],
        note=rematch_note(following) or UNSET,
    )


def _lock_newest(locked: Game) -> Game:
    """Lock and return the series' newest game, where players who ask from different games meet."""
    while (later := series.newest(locked)) != locked:
        locked = access.load(later.pk, lock=True) or locked
    return locked


def _is_invited(user: User, following: Game) -> bool:
    return following.invited.filter(pk=user.pk).exists()


def _open_after(user: User, game: Game) -> tuple[Game, list[User]]:
    """Open the game that follows `game`. Return it, and the others for whom it has seats.

    A seat is kept for one who has blocked `user` too, or its absence would tell.
    """
    unwanted = {user.pk, *blocked_by(user)}
    people = [seat.user for seat in game.seats.all() if seat.user]
    others = [person for person in people if person.is_active and person.pk not in unwanted]
    bots = sum(seat.is_bot for seat in game.seats.all())
    if not game.series:
        game.series = Series.objects.create()
        game.save(update_fields=["series"])
        announce.changed(game.pk)
    following = seating.create_game(
        user,
        pace=Pace.CORRESPONDENCE if game.opened_by_correspondence else Pace.LIVE,
        seats=max(1 + len(others) + bots, game.rules.min_seats),
        bots=bots,
        private=game.private or len(people) > 1,
        clock=game.home_clock or game.clock,
        rated=game.rated and house_rules.can_be_rated(game.variant),
        follows=game,
        group=game.group if group_access.is_member(user, game.group_id) else None,
    )
    return following, others
