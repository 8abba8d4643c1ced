"""Inviting a player by name to an open game, and their answer.

An invitation holds while its invitee is among the game's `invited`. One that a block keeps from them is
stored all the same, so that to its sender it looks like any other that gets no answer.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.api.sockets.feeds import PlayerFeed
from games.community.club import kept_seats
from games.community.club.models import blocked_by, closed_to
from games.community.notices.deciding import queueing
from games.community.notices.models import Invitation, Topic
from games.models import Game, Status
from games.problems import Problem
from games.services import access, announce, paging
from games.services.lobby import guest_rules, seating
from games.services.shapes import Time
from games.services.views import lists, parts
from games.services.views.lists import GameSummary
from madsite.runtime.database import locks
from madsite.runtime.database.statements import prepared

PERIOD = timedelta(days=1)
MOST_SENT = 30
MOST_TO_ONE_INVITEE = 3
MOST_TOLD = 10
"""Many accounts together can't flood an invitee either: further invitations are only listed on the site."""
MOST_LISTED = 20


class OpenInvitation(Struct, rename={"sender": "from"}):
    sender: str
    time: Time
    rematch: bool
    game: GameSummary


@transaction.atomic
def invite(user: User, game_id: int, name: str) -> None:
    """Invite a player, who can then see and join the game. Inviting them again changes nothing."""
    game, now = access.visible_game(user, game_id, lock=True), timezone.now()
    access.own_seat(user, game)
    if game.status != Status.OPEN:
        raise Problem("already_started")
    invitee = User.named(name)
    guest_rules.check_invitation(user, game, invitee)
    if not (invitee and invitee.is_active):
        text = _("No player has that name. Check the spelling, or send them the link.")
        raise Problem("no_such_player", text, field="name")
    _check_invitee(user, game, invitee)
    if earlier := Invitation.objects.filter(game=game, invitee=invitee).first():
        if earlier.declined:
            raise Problem("declined", field="name")
        if earlier.sender == user or game.invited.filter(pk=invitee.pk).exists():
            return
        earlier.game = None
        earlier.save(update_fields=["game"])
    locks.until_commit(f"invitations of {user.pk}")
    recent = _recent(now).filter(rematch=False)
    in_vain = recent.filter(invitee=invitee).exclude(game__seats__user=invitee)
    check_limits(user, recent, in_vain)
    told = in_vain.exclude(sender__in=blocked_by(invitee))
    _send(user, game, invitee, tell=told.count() < MOST_TOLD)
    kept_seats.keep_for_invitees(game)


def invite_to_rematch(user: User, game: Game, invitee: User) -> None:
    """Invite a player to a rematch.

    An evening of games must not run into the limits, so only invitations that led to no seat count here, and
    only against mail and push.
    """
    sent = _recent(timezone.now()).filter(sender=user, invitee=invitee, rematch=True)
    in_vain = sent.exclude(game__seats__user=invitee).count()
    _send(user, game, invitee, tell=in_vain < MOST_TO_ONE_INVITEE, rematch=True)


@transaction.atomic
def decline(user: User, game_id: int) -> None:
    """Decline an invitation, and tell its sender and the host. The game's link still works."""
    game = access.load(game_id, lock=True)
    invitation = Invitation.objects.filter(game=game_id, invitee=user).first()
    if invitation and invitation.declined:
        return
    if not game or not invitation or not game.invited.filter(pk=user.pk).exists():
        raise Problem("not_found")
    if game.status != Status.OPEN:
        raise Problem("already_started")
    if game.seat_of(user):
        raise Problem("already_seated", _("You sit at this table. Leave it instead."))
    invitation.declined = True
    invitation.save(update_fields=["declined"])
    game.invited.remove(user)
    queueing.add_anew(game, {invitation.sender_id, game.host_id}, Topic.DECLINED, timezone.now())
    seating.settle(game, shrink=True)


def drop(*, sender: User, invitee: User) -> None:
    """Take the open invitations from one player to another away, and tell nobody."""
    for invitation in _standing(invitee).filter(sender=sender).select_related("game"):
        if invitation.game:
            announce.open_game_changed(invitation.game)
            invitation.game.invited.remove(invitee)


def announce_to_invitees(sender: Game, **signal: object) -> None:
    """An open game has changed, which its invitees' lists show."""
    announce.player_feeds_changed(Invitation.objects.filter(game=sender).values_list("invitee", flat=True))


def open_for(user: User) -> list[Invitation]:
    """The newest invitations that the player can still take up."""
    return _open_page(user, paging.FIRST).items


def listed(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[OpenInvitation]:
    page = _open_page(user, wanted)
    shown = [
        OpenInvitation(each.sender.username, each.created, each.rematch, lists.summary(each.game, user))
        for each in page.items
        if each.game
    ]
    return paging.Page(shown, page.next)


def invitees(game: Game) -> list[parts.Invitee]:
    """Return who is invited to an open game and doesn't sit there."""
    if game.status != Status.OPEN:
        return []
    rows = kept_seats.absent(game).order_by("pk").values_list("invitee__username", "declined")
    return [parts.Invitee(*row) for row in rows]


def _standing(invitee: User) -> QuerySet[Invitation]:
    invitations = Invitation.objects.filter(invitee=invitee, game__status=Status.OPEN, game__invited=invitee)
    return invitations.filter(declined=False).exclude(game__seats__user=invitee)


@prepared
def _one_to(invitee_id: int) -> QuerySet[Invitation]:
    """Find any open invitation, cheaply: most players have none, and every page asks."""
    return Invitation.objects.filter(invitee=invitee_id, game__status=Status.OPEN).only("pk")[:1]


def _open_page(user: User, wanted: paging.Wanted) -> paging.Page[Invitation]:
    if wanted == paging.FIRST and not _one_to(user.pk):
        return paging.Page([], None)
    invitations = _standing(user).exclude(game__in=closed_to(user)).select_related("sender")
    rows = invitations.prefetch_related(Prefetch("game", access.with_seats()))
    return paging.page(rows, ["-pk"], wanted, size=MOST_LISTED)


def _send(user: User, game: Game, invitee: User, *, tell: bool, rematch: bool = False) -> None:
    now = timezone.now()
    sent = Invitation.objects.create(sender=user, invitee=invitee, game=game, created=now, rematch=rematch)
    if user.pk not in blocked_by(invitee) and not closed_to(invitee).filter(pk=game.pk).exists():
        game.invited.add(invitee)
        queueing.add_invitation(sent, tell=tell)
    announce.open_game_changed(game)


def _check_invitee(user: User, game: Game, invitee: User) -> None:
    if game.seat_of(invitee):
        raise Problem("already_seated", _("That player already sits at this table."), field="name")
    if game.removed.filter(pk=invitee.pk).exists():
        raise Problem("removed", _("The host has removed that player from this table."), field="name")
    if invitee.pk in blocked_by(user):
        raise Problem("blocked", field="name")
    if game.rated and invitee.is_bot:
        raise Problem("people_only", field="name")


def _recent(now: datetime) -> QuerySet[Invitation]:
    return Invitation.objects.filter(created__gt=now - PERIOD)


def check_limits(sender: User, recent: QuerySet[Any], in_vain: QuerySet[Any]) -> None:
    """Refuse one more invitation, given all `recent` ones, and those that its invitee hasn't accepted.

    So only the invitee can make room for more.
    """
    if recent.filter(sender=sender).count() >= MOST_SENT:
        text = _("You can send %d invitations in 24 hours. Share the link instead.") % MOST_SENT
    elif in_vain.filter(sender=sender).count() >= MOST_TO_ONE_INVITEE:
        text = _("That player hasn't taken up %d of your invitations in 24 hours. Share the link instead.")
        text %= MOST_TO_ONE_INVITEE
    else:
        return
    raise Problem("too_many_invitations", text)


class InvitationsMessage(Struct, tag="invitations"):
    """On `/ws/v1/me/`: your newest invitations, at once if there are any, and whenever they change."""

    invitations: list[OpenInvitation]


class InvitationFeed(PlayerFeed):
    message = InvitationsMessage
    _game_ids: tuple[int, ...] = ()

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[object, ...]]:
        return Invitation.objects.filter(invitee__in=ids).values_list(
            "invitee", "game", "declined", "game__status"
        )

    def news(self, user: User) -> list[InvitationsMessage]:
        if not self.stale:
            return []
        self.stale = False
        found, known = listed(user).items, self._game_ids
        self._game_ids = tuple(each.game.id for each in found)
        return [] if self._game_ids == known else [InvitationsMessage(found)]
