"""A rematch keeps a seat for everybody who is invited, grows for a newcomer, and shrinks back."""

from django.db.models import QuerySet

from accounts.models import User
from games.community.club import series
from games.community.notices.models import Invitation
from games.models import Game
from games.problems import Problem
from madsite.runtime.database import statements


def absent(game: Game) -> QuerySet[Invitation]:
    """Return the game's invitations to those who could sit there and don't, be they declined or not."""
    invitations = Invitation.objects.filter(game=game, invitee__is_active=True)
    return invitations.exclude(invitee__seats__game=game).exclude(invitee__in=game.removed.all())


def keep_for_invitees(game: Game) -> None:
    """Add a seat to a locked rematch that has more invitees than free seats, if its rules allow one."""
    if game.number > 1 and absent(game).filter(declined=False).count() > _free(game):
        _grow(game)


def spare_seats(game: Game) -> int:
    """Count the seats that a rematch has grown by, and that are free and kept for nobody any more."""
    before = series.previous(game)
    if not before or game.size <= before.size:
        return 0
    return max(0, min(game.size - before.size, _free(game) - absent(game).filter(declined=False).count()))


def make_room(user: User, game: Game) -> None:
    """See to it that the player takes no seat of a locked rematch that is kept for somebody else.

    At the rules' most seats, a computer player gives way. After that, the last game's players come first.
    """
    if game.number == 1:
        return
    played_before = dict(absent(game).filter(declined=False).values_list("invitee", "rematch"))
    is_owed_a_seat = played_before.pop(user.pk, False)
    if _free(game) > len(played_before) or _grow(game):
        return
    if is_owed_a_seat or _drop_computer(game):
        return
    if _free(game) <= sum(played_before.values()):
        raise Problem("seats_kept")


def _free(game: Game) -> int:
    return game.size - len(game.seats.all())


def _grow(game: Game) -> bool:
    if game.size >= game.rules.max_seats:
        return False
    game.size += 1
    game.save(update_fields=["size"])
    return True


def _drop_computer(game: Game) -> bool:
    """Free the seat of the first computer player, if there is one."""
    seats = list(game.taken_seats)
    if computer := next((seat for seat in seats if seat.is_bot), None):
        seats.remove(computer)
        computer.delete()
        statements.attach(game, "seats", seats)
    return bool(computer)
