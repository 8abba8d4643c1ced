"""What a member says about a game at the real table, and the places that follow from it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.capitals import caseless
from accounts.models import User
from games.community.results import people, players
from games.community.results.models import Place, Player, Result
from games.community.results.points import points
from games.models import Group
from games.problems import Problem, bad_request
from games.services import group_access
from games.text.isolation import isolated

FEWEST_PLAYERS, MOST_PLAYERS = 2, 20
FIRST_DAY = date(1970, 1, 1)


class Finisher(NamedTuple):
    who: int | str
    """A player's id, or the name of a member or a person with no account."""
    place: int
    """Only the order counts, and which are equal."""
    shuffles: bool = False


class Entry(NamedTuple):
    game: str
    day: date | None
    """None for today, or in a correction for the day as it was."""
    finishers: Sequence[Finisher]


def today(user: User) -> date:
    return timezone.localdate(timezone=ZoneInfo(user.time_zone))


def last_day(user: User, group: Group) -> date:
    """Return the latest day that has begun for the player or the group."""
    return max(today(user), timezone.localdate(timezone=ZoneInfo(group.time_zone)))


def checked_day(user: User, group: Group, entry: Entry, before: Result | None = None) -> date:
    """Return the entry's day, or raise `bad_request`. A correction can always keep the one `before` it."""
    if before and entry.day in (None, before.day):
        return before.day
    day = entry.day or today(user)
    if day > last_day(user, group):
        raise bad_request("day", _("That day is still to come."))
    if day < FIRST_DAY:
        raise bad_request("day", _("The day can't be before %d.") % FIRST_DAY.year)
    return day


def checked_places(group: Group, entry: Entry, before: Result | None = None) -> list[Place]:
    """Return the entry's places, not yet stored, or raise a `Problem`."""
    finishers = sorted(entry.finishers, key=lambda each: each.place)
    if not FEWEST_PLAYERS <= len(finishers) <= MOST_PLAYERS:
        text = _("A game has %(fewest)d to %(most)d players.")
        raise bad_request("places", text % {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS})
    found = [_player(group, each.who, before) for each in finishers]
    if twice := next((each for each in found if found.count(each) > 1), None):
        raise bad_request("places", _("%(name)s is in this game twice.") % {"name": isolated(twice.name)})
    given, shuffler = [each.place for each in finishers], _shuffler(finishers)
    return [
        Place(
            player=player,
            place=given.index(each.place) + 1,
            points=points(given.index(each.place) + 1, len(given), shared_by=given.count(each.place)),
            won=each.place == given[0],
            shuffles=each is shuffler,
        )
        for player, each in zip(found, finishers, strict=True)
    ]


def _shuffler(finishers: list[Finisher]) -> Finisher:
    named = [each for each in finishers if each.shuffles]
    if len(named) > 1:
        raise bad_request("shuffles", _("Only one player has to shuffle."))
    if not named and finishers[-1].place == finishers[-2].place:
        raise bad_request("shuffles", _("Several share the last place. Say who has to shuffle."))
    return named[0] if named else finishers[-1]


def _player(group: Group, who: int | str, before: Result | None) -> Player:
    """Find a member, a person with no account, or somebody who was in the game `before` its correction."""
    members = group_access.members(group)
    allowed = people.of(group) | group.players.filter(user__in=members)
    if before:
        allowed |= group.players.filter(pk__in=before.places.values("player"))
    if isinstance(who, int):
        if player := allowed.filter(pk=who).first():
            return player
        raise Problem("no_such_player", _("One of these players is no longer in the group."), field="places")
    if (account := User.named(who)) and members.filter(pk=account.pk).exists():
        return players.of_accounts(group, [account.pk])[account.pk]
    for player in allowed.select_related("user"):
        if (player.user or player.given_name) and caseless(player.name) == caseless(who):
            return player
    text = _("%(name)s is no member, and hasn't been added by name.") % {"name": isolated(who)}
    raise Problem("no_such_player", text, field="places")
