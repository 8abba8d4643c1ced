"""What a guest may do. They play against the computer, and unrated where invited or in their groups."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game
from games.problems import Problem
from games.services import group_access, hooks


def require_account(user: User, text: str = "") -> None:
    """Refuse a guest. `text` says more than the problem's own."""
    if user.is_guest:
        raise Problem("account_needed", text)


def check_opening(user: User, *, with_people: bool, rated: bool = False) -> None:
    """Refuse a guest's new game, if it has seats for others. A rematch or a group's table may."""
    if user.is_guest:
        _check_welcome()
        if with_people:
            raise Problem("account_needed", _("To open a table for others, complete your account."))
        if rated:
            raise Problem("account_needed", _("To play rated games, complete your account."), field="rated")


def check_seat(user: User, game: Game) -> None:
    if user.is_guest:
        _check_welcome()
        if game.rated:
            raise Problem("account_needed", _("This table is rated. To play here, complete your account."))
        if not (game.invited.filter(pk=user.pk).exists() or group_access.is_member(user, game.group_id)):
            text = _("Guests need an invitation. To sit down at any open table, complete your account.")
            raise Problem("account_needed", text)


def check_invitation(sender: User, game: Game, invitee: User | None) -> None:
    """Refuse an invitation by name from a guest, or to a guest who couldn't take it up."""
    if sender.is_guest:
        text = _("To invite players by name, complete your account. You can pass on the link.")
        raise Problem("account_needed", text)
    if invitee and invitee.is_guest and (game.rated or not hooks.guests_welcome().at_all):
        raise Problem("only_a_guest", field="name")


def _check_welcome() -> None:
    if not hooks.guests_welcome().at_all:
        text = _("Guests can no longer begin games on this site. To play on, complete your account.")
        raise Problem("account_needed", text)
