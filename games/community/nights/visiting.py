"""Those who come by a night's link. They see the night and its tables, and nothing else of the group."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.groups import joining
from games.community.nights import finding, schedule
from games.community.nights.finding import Seen
from games.community.nights.models import Attendance, Night, Visitor
from games.models import Game, Group
from games.problems import Problem
from games.services import announce
from games.services.lobby import guest_rules

MOST_VISITORS = 100
MOST_VISITED = 50
"""Of the nights under way, by one player."""

Invited = Game.invited.through


def linked(code: str) -> Night:
    """Return the night whose link has this code."""
    nights = Night.objects.select_related("group", "host")
    if night := nights.filter(invite_code=code).first() if code.isalnum() else None:
        return night
    text = _("This link is incomplete or has been replaced. Ask whoever sent it for the game night's link.")
    raise Problem("not_found", text)


@transaction.atomic
def by_link(user: User, code: str) -> Seen:
    """Let the player take part from now on. For a member or a visitor it changes nothing."""
    finding.lock_group(linked(code).group_id)
    night = linked(code)
    if (seen := finding.seen_by(user, night)).takes_part:
        return seen
    check_admission(user, night)
    night.visitors.create(user=user)
    tonight = Game.objects.filter(night_table__evening__in=night.evenings.filter(closes__gt=timezone.now()))
    show_tables(night, tonight)
    return finding.seen_by(user, night)


def check_admission(user: User, night: Night) -> None:
    """Raise a `Problem` unless the player could become a visitor now."""
    now = timezone.now()
    schedule.require_under_way(night, now)
    guest_rules.check_opening(user, with_people=False)
    check_wanted(user, night)
    if night.visitors.filter(removed=False).count() >= MOST_VISITORS:
        raise Problem("night_full", _("This game night is full. It can have %d visitors.") % MOST_VISITORS)
    if schedule.under_way(now).filter(visitors__user=user, visitors__removed=False).count() >= MOST_VISITED:
        raise Problem("too_many_nights", _("You can visit %d game nights. Leave one first.") % MOST_VISITED)


def check_wanted(user: User, night: Night) -> None:
    """Refuse one whom the night or its group has removed, or whom its host or an organiser has blocked."""
    refusal = Problem("not_admitted", _("You can't come to this game night."))
    is_blocked = night.host and night.host.blocks.filter(blocked=user).exists()
    if is_blocked or night.visitors.filter(user=user, removed=True).exists():
        raise refusal
    try:
        joining.check_wanted(user, night.group)
    except Problem:
        raise refusal from None


def show_tables(night: Night, games: Iterable[Game]) -> None:
    """Let the visitors watch these games, and take over a computer's seat in them."""
    users = list(finding.welcome_visitors().filter(night=night).values_list("user", flat=True))
    rows = [Invited(game_id=game.pk, user_id=user) for game in games for user in users]
    Invited.objects.bulk_create(rows, ignore_conflicts=True)


def remove(seen: Seen, name: str) -> None:
    """Leave a night oneself, or remove a visitor, whom its link then keeps out. The group is locked."""
    visitor = seen.night.visitors.filter(user=User.named(name)).first()
    is_self = bool(visitor and visitor.user_id == seen.user.pk)
    if not (is_self or seen.may_change):
        raise Problem("not_organiser", _("Only the night's host and the group's organisers can do that."))
    if not visitor:
        raise Problem("not_found", _("This game night has no visitor of that name."))
    if not is_self:
        visitor.removed = True
        visitor.save(update_fields=["removed"])
    elif not visitor.removed:
        visitor.delete()
    if not finding.seen_by(visitor.user, seen.night).member:
        _take_out(visitor.user, [seen.night])


def readmit(night: Night, name: str) -> None:
    """Let the link admit a removed visitor again."""
    night.visitors.filter(user=User.named(name), removed=True).delete()


def let_go(sender: Group, user: User, **signal: Any) -> None:
    """Take somebody who has left the group out of its nights. Those that they planned go on."""
    sender.nights.filter(host=user).update(host=None)
    Visitor.objects.filter(night__group=sender, user=user, removed=False).delete()
    _take_out(user, sender.nights.all())


def _take_out(user: User, nights: Iterable[Night]) -> None:
    now = timezone.now()
    Attendance.objects.filter(evening__night__in=nights, evening__closes__gt=now, user=user).delete()
    Invited.objects.filter(game__night_table__evening__night__in=nights, user=user).delete()
    announce.review_sockets(user.pk)
