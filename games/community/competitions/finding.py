"""Finding a season or cup for somebody who wants to see or change it."""

from accounts.models import User
from games.community.competitions.models import Competition
from games.models import Group, Member
from games.problems import Problem
from games.services import group_access


def visible(user: User, group_id: int, kind: str, competition_id: int) -> tuple[Competition, Member | None]:
    """Return the competition, which has its `group`, and the viewer's place in that."""
    group, member = group_access.visible(user, group_id)
    return _of(group, kind, competition_id, lock=False), member


def as_member(user: User, group_id: int, kind: str, competition_id: int, *, lock: bool = True) -> Competition:
    """Return the competition. With `lock`, it and its group are locked until the transaction ends."""
    return _of(group_access.as_member(user, group_id, lock=lock).group, kind, competition_id, lock=lock)


def as_organiser(
    user: User, group_id: int, kind: str, competition_id: int, *, lock: bool = True
) -> Competition:
    return _of(group_access.as_organiser(user, group_id, lock=lock).group, kind, competition_id, lock=lock)


def locked(competition_id: int) -> Competition | None:
    """Lock the group and then the competition, for the site itself."""
    row = Competition.objects.filter(pk=competition_id)
    group = Group.objects.filter(pk__in=row.values("group")).select_for_update(no_key=True).first()
    if not group:
        return None
    return group.competitions.select_for_update(no_key=True).filter(pk=competition_id).first()


def require_under_way(competition: Competition) -> None:
    if competition.is_over:
        raise Problem("competition_over")


def _of(group: Group, kind: str, competition_id: int, *, lock: bool) -> Competition:
    rows = group.competitions.filter(kind=kind, pk=competition_id)
    if found := (rows.select_for_update(no_key=True) if lock else rows).first():
        return found
    raise Problem("not_found")
