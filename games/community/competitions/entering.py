"""Who takes part in a season or cup. The caller has locked it, and checked who is asking."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.community.club.models import blockers_of
from games.community.competitions import finding
from games.community.competitions.models import UNDER_WAY, Competition, Entrant, Taking
from games.models import Group


def enter(competition: Competition, user: User) -> Entrant:
    """Let the member play from the next round on. One who comes back keeps their results."""
    finding.require_under_way(competition)
    playing = {"state": Taking.PLAYING, "unwilling": False}
    entrant, _new = competition.entrants.update_or_create(user=user, defaults=playing)
    look_again(competition)
    return entrant


def enter_others(competition: Competition, organiser: User, members: Iterable[User]) -> list[int]:
    """Enter members into a new competition, and return the ids of those who are to be told.

    One who has blocked the organiser looks like the others, so that the block stays secret.
    """
    blockers = blockers_of(organiser)
    ids = sorted({member.pk for member in members})
    Entrant.objects.bulk_create(
        Entrant(competition=competition, user_id=each, unwilling=each in blockers) for each in ids
    )
    return [each for each in ids if each not in blockers and each != organiser.pk]


def withdraw(competition: Competition, user: User) -> None:
    """Deal the player no more games. Their results stay, and their running games go on and count."""
    finding.require_under_way(competition)
    _withdraw(competition.entrants.filter(user=user))
    look_again(competition)


def let_go(sender: Group, user: User, **signal: Any) -> None:
    """Withdraw somebody who has left the group from all that is under way."""
    entered = sender.competitions.filter(phase__in=UNDER_WAY, entrants__user=user)
    for competition in entered.select_for_update(no_key=True, of=("self",)).order_by("pk"):
        withdraw(competition, user)


def ready(competition: Competition) -> list[Entrant]:
    """Return those who can be dealt a game now, with their accounts, in the order in which they entered."""
    _withdraw(competition.entrants.filter(unwilling=True))
    playing = competition.entrants.filter(
        state=Taking.PLAYING, user__is_active=True, user__memberships__group=competition.group_id
    )
    return list(playing.select_related("user").order_by("pk"))


def look_again(competition: Competition) -> None:
    """Have the task look at the competition at once. It works out anew what is due."""
    competition.due = timezone.now()
    competition.save(update_fields=["due"])


def _withdraw(entrants: QuerySet[Entrant]) -> None:
    entrants.filter(scores=None, byes=None).delete()
    entrants.update(state=Taking.WITHDRAWN, unwilling=False)
