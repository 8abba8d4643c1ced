"""Entering, correcting and deleting the games that a group has played at the real table."""

from hashlib import sha256

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.community.results import entries, past_games
from games.community.results.entries import Entry
from games.community.results.models import Place, Result
from games.models import Member
from games.problems import Problem
from games.services import group_access, idempotency, limits

ENTRIES_PER_HOUR = 200


@transaction.atomic
def enter(user: User, group_id: int, entry: Entry, key: str | None = None) -> Result:
    """Store a game, or return the one that the player has entered with this key."""
    group = group_access.as_member(user, group_id, lock=True).group
    digest = _digest(key) + _digest(entry) if idempotency.check_key(key) else ""
    if key and (known := group.results.filter(entered_by=user, key__startswith=_digest(key)).first()):
        if known.key != digest:
            raise Problem("key_reused", _("You have already used this idempotency key for another game."))
        return known
    day, places = entries.checked_day(user, group, entry), entries.checked_places(group, entry)
    text = _("You can enter %(most)d games an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "real-games", ENTRIES_PER_HOUR, text)
    result = group.results.create(
        kind=entry.game, day=day, created=timezone.now(), real=True, entered_by=user, key=digest
    )
    _store(result, places)
    return result


@transaction.atomic
def correct(user: User, group_id: int, result_id: int, entry: Entry) -> Result:
    member = group_access.as_member(user, group_id, lock=True)
    result = changeable(member, result_id)
    day = entries.checked_day(user, member.group, entry, result)
    places = entries.checked_places(member.group, entry, result)
    if (result.kind, result.day, _gist(list(result.places.all()))) != (entry.game, day, _gist(places)):
        result.kind, result.day = entry.game, day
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
    group_news.publish(Topic.RESULT, result.group_id, result.pk)
