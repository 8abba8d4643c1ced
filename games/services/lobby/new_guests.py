"""A visitor types a name, and becomes a guest."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import guests, names
from accounts.models import User
from games.models import Game, Group, Status
from games.problems import Problem, bad_request
from games.services import hooks, limits


def check_welcome(invited_to: Game | Group | None) -> None:
    """Raise a `Problem` unless a visitor can become a guest now, with the link to this or with none."""
    welcome = hooks.guests_welcome()
    if isinstance(invited_to, Game) and invited_to.status != Status.OPEN and not invited_to.seats_to_take():
        raise Problem("already_started")
    if not welcome.at_all:
        raise Problem("no_guests")
    if isinstance(invited_to, Game) and invited_to.rated:
        raise Problem("no_guests", _("This table is rated, so it takes an account with a password."))
    if not (invited_to or welcome.without_link):
        raise Problem("no_guests", _("This site takes guests only by the invite link of a table."))


@contextmanager
def arriving(
    request: HttpRequest, name: str, invited_to: Game | Group | None, *, time_zone: str = "", sender: str = ""
) -> Iterator[User]:
    """Make a guest, for the block to seat. If that raises, no account is left behind."""
    limits.spend_by_address(request, "names")
    check_welcome(invited_to)
    with _as_problem():
        guest = guests.unsaved(name, time_zone=time_zone, sender=sender)
    limits.spend_guest(request)
    with transaction.atomic():
        with _as_problem():
            names.save_if_still_free(guest)
        yield guest


@contextmanager
def _as_problem() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        if error.error_list[0].code in ("taken", "look_alike"):
            raise Problem("name_taken", error.messages[0], field="name") from error
        raise bad_request("name", error.messages[0]) from error
