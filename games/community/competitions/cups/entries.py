"""Signing up for a cup. The caller has locked it, and checked that a member is asking."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import entering, finding
from games.community.competitions.models import Competition, Taking
from games.problems import Problem


def enter(cup: Competition, user: User) -> None:
    """Sign the member up, or bring them back. They play from the next round on, with the points they have."""
    finding.require_under_way(cup)
    entrant, dealt = cup.entrants.filter(user=user).first(), cup.rounds.count()
    if entrant and entrant.state == Taking.PLAYING:
        return
    if not is_open(cup.planned_rounds, dealt, has_entered=bool(entrant)):
        raise Problem("already_started", _("All rounds that you could play in this cup have been dealt."))
    entering.enter(cup, user)


def is_open(planned_rounds: int, dealt: int, *, has_entered: bool) -> bool:
    """Return whether there is a round left to enter for. Nobody begins with the final."""
    return dealt < planned_rounds + has_entered
