"""A group's seasons and cups in lists."""

from accounts.models import User
from games.community.competitions import shapes
from games.community.competitions.models import UNDER_WAY
from games.community.competitions.shapes import CompetitionSummary
from games.models import Group
from games.services import paging


def listed(
    group: Group, viewer: User, wanted: paging.Wanted, **only: object
) -> paging.Page[CompetitionSummary]:
    """Return a page of those that match `only`, the newest first."""
    found = paging.page(shapes.for_summaries(group.competitions.filter(**only)), ["-pk"], wanted)
    return found.map(lambda each: shapes.summary(each, viewer))


def under_way(group: Group, viewer: User) -> list[CompetitionSummary]:
    return listed(group, viewer, paging.FIRST, phase__in=UNDER_WAY).items
