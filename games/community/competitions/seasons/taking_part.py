"""What members do with a season: they join, pause and withdraw."""

from django.db import transaction

from accounts.models import User
from games.community.competitions import entering, finding
from games.community.competitions.models import Competition, Kind, Taking
from games.community.competitions.seasons import progress
from games.problems import Problem


@transaction.atomic
def set_state(user: User, group_id: int, season_id: int, state: str) -> Competition:
    """Join, pause, come back or withdraw, from the next round on. Running games go on, and count."""
    competition = finding.as_member(user, group_id, Kind.SEASON, season_id)
    finding.require_under_way(competition)
    if state == Taking.WITHDRAWN:
        entering.withdraw(competition, user)
    elif progress.closes(competition) and not competition.entrants.filter(user=user).exists():
        raise Problem("all_rounds_dealt")
    else:
        entrant = entering.enter(competition, user)
        entrant.state = state
        entrant.save(update_fields=["state"])
    return competition
