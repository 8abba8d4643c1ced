"""Which of a group's results somebody looks at."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from games.community.results.models import Place
from games.models import Group

TABLES = ("site", "real")


@dataclass(frozen=True)
class Selection:
    game: str | None = None
    year: int | None = None
    table: str | None = None

    def of(self, group: Group, through: str = "") -> Q:
        """Return the condition on results, or on rows that reach theirs `through` a prefix."""
        real = self.table == "real" if self.table else None
        wanted = {"group": group, "kind": self.game, "day__year": self.year, "real": real}
        return Q(**{through + key: value for key, value in wanted.items() if value is not None})

    def places(self, group: Group) -> QuerySet[Place]:
        return Place.objects.filter(self.of(group, "result__"))


EVERYTHING = Selection()


def years(group: Group) -> list[int]:
    """Return the years in which the group has played, the latest first."""
    days = group.results.values_list("day", flat=True).distinct()
    return sorted({day.year for day in days}, reverse=True)
