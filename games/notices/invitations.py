"""Inviting a player by name to an open table."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Status
from games.notices import record
from games.notices.models import Invitation
from games.problems import Problem
from games.services import access

PERIOD = timedelta(days=1)
MOST_SENT = 30
MOST_TO_ONE_GUEST = 3
MOST_TOLD = 10
"""Many accounts together can't flood a guest either: further invitations are only listed on the site."""
MOST_LISTED = 20


@transaction.atomic
def invite(user: User, game_id: int, name: str) -> None:
    """The guest can see and join the table from now on. Inviting them again changes nothing."""
    game, now = access.visible_game(user, game_id, lock=True), timezone.now()
    access.own_seat(user, game)
    if game.status != Status.OPEN:
        raise Problem("already_started")
    guest = _find(name)
    if game.seat_of(guest):
        raise Problem(
            "already_seated", _("That player already sits at this table."), field="name", status=409
        )
    if game.removed.filter(pk=guest.pk).exists():
        raise Problem("removed", _("The host has removed that player from this table."), field="name")
    if Invitation.objects.filter(game=game, guest=guest).exists():
        return
    _check_limits(user, guest, now)
    if _recent(now).filter(guest=guest).count() < MOST_TOLD:
        record.note_invitation(game, guest.pk, now)
    Invitation.objects.create(sender=user, guest=guest, game=game, created=now)
    game.invited.add(guest)


def open_for(user: User) -> list[Invitation]:
    """The newest invitations that the player can still take up."""
    invitations = Invitation.objects.filter(guest=user, game__status=Status.OPEN, game__invited=user)
    untaken = invitations.exclude(game__seats__user=user).select_related("sender").order_by("-pk")
    return list(untaken.prefetch_related(Prefetch("game", access.with_seats()))[:MOST_LISTED])


def _find(name: str) -> User:
    players = User.objects.filter(is_active=True)
    guest = players.filter(username=name).first() or players.filter(username__iexact=name).first()
    if not guest:
        text = _("No player has that name. Check the spelling, or send them the link.")
        raise Problem("no_such_player", text, field="name", status=404)
    return guest


def _recent(now: datetime) -> QuerySet[Invitation]:
    return Invitation.objects.filter(created__gt=now - PERIOD)


def _check_limits(user: User, guest: User, now: datetime) -> None:
    sent = _recent(now).filter(sender=user)
    if sent.count() >= MOST_SENT:
        text = _("You can send %d invitations in 24 hours. Share the link instead.") % MOST_SENT
    elif sent.filter(guest=guest).count() >= MOST_TO_ONE_GUEST:
        text = (
            _("You can invite one player %d times in 24 hours. Share the link instead.") % MOST_TO_ONE_GUEST
        )
    else:
        return
    raise Problem("too_many_invitations", text, status=409)
