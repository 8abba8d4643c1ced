"""Entering, correcting and deleting the games that a group has played at the real table."""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.capitals import caseless
from accounts.models import User
from games.community.results import past_games, people, players
from games.community.results.models import Place, Player, Result
from games.community.results.points import points
from games.models import Group, Member
from games.problems import Problem, bad_request
from games.services import group_access, idempotency, limits
from games.text.isolation import isolated

FEWEST_PLAYERS, MOST_PLAYERS = 2, 20
FIRST_DAY = date(1970, 1, 1)
ENTRIES_PER_HOUR = 200


class Finisher(NamedTuple):
    who: int | str
    """A player's id, or the name of a member or a person with no account."""
    place: int
    """Only the order counts, and which are equal."""
    shuffles: bool = False


class Entry(NamedTuple):
    game: str
    day: date
    finishers: Sequence[Finisher]


def today(user: User) -> date:
    return timezone.localdate(timezone=ZoneInfo(user.time_zone))


def last_day(user: User, group: Group) -> date:
    """Return the latest day that has begun for the player or the group."""
    return max(today(user), timezone.localdate(timezone=ZoneInfo(group.time_zone)))


@transaction.atomic
def enter(user: User, group_id: int, entry: Entry, key: str | None = None) -> Result:
    """Store a game, or return the one that the player has entered with this key."""
    group = group_access.as_member(user, group_id, lock=True).group
    # Without the day, whose default changes at midnight.
    digest = _digest(key) + _digest((entry.game, entry.finishers)) if idempotency.check_key(key) else ""
    if key and (known := group.results.filter(entered_by=user, key__startswith=_digest(key)).first()):
        if known.key != digest:
            raise Problem("key_reused", _("You have already used this idempotency key for another game."))
        return known
    places = _checked(user, group, entry)
    text = _("You can enter %(most)d games an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "real-games", ENTRIES_PER_HOUR, text)
    result = group.results.create(
        kind=entry.game, day=entry.day, created=timezone.now(), real=True, entered_by=user, key=digest
    )
    _store(result, places)
    return result


@transaction.atomic
def correct(user: User, group_id: int, result_id: int, entry: Entry) -> Result:
    member = group_access.as_member(user, group_id, lock=True)
    result = changeable(member, result_id)
    places = _checked(user, member.group, entry, result)
    if (result.kind, result.day, _gist(list(result.places.all()))) != (entry.game, entry.day, _gist(places)):
        result.kind, result.day = entry.game, entry.day
        result.changed_by, result.changed = user, timezone.now()
        result.save()
        result.places.all().delete()
        _store(result, places)
    return result


@transaction.atomic
def delete(user: User, group_id: int, result_id: int) -> None:
    changeable(group_access.as_member(user, group_id, lock=True), result_id).delete()


def changeable(member: Member, result_id: int) -> Result:
    """Return a result that the member may correct or delete, or raise a `Problem`."""
    if not (result := Result.objects.filter(group=member.group_id, pk=result_id).first()):
        raise past_games.gone()
    if not result.real:
        raise Problem("played_on_site")
    if not past_games.may_change(result, member):
        raise Problem("not_organiser", _("Only whoever entered this game, or an organiser, can change it."))
    return result


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:32]


def _gist(places: list[Place]) -> set[tuple[int | None, int, bool]]:
    return {(each.player_id, each.place, each.shuffles) for each in places}


def _store(result: Result, places: list[Place]) -> None:
    for place in places:
        place.result = result
    Place.objects.bulk_create(places)


def _checked(user: User, group: Group, entry: Entry, before: Result | None = None) -> list[Place]:
    """Return the entry's places, not yet stored."""
    if entry.day > last_day(user, group) and not (before and before.day == entry.day):
        raise bad_request("day", _("That day is still to come."))
    if entry.day < FIRST_DAY:
        raise bad_request("day", _("The day can't be before %d.") % FIRST_DAY.year)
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
