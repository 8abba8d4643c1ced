"""A season's standings."""

from collections import Counter, defaultdict
from itertools import groupby, permutations
from statistics import fmean
from typing import NamedTuple

from games.community.competitions.models import Competition, Entrant, Score


class Ranked(NamedTuple):
    place: int
    entrant: Entrant
    points: float
    games: int
    wins: int


def standings(competition: Competition) -> list[Ranked]:
    """Rank the players by points, then by wins, then by how they did against those who are still level."""
    by_round: dict[int, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    tables: dict[int, dict[int, float]] = defaultdict(dict)
    games: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    scores = Score.objects.filter(fixture__round__competition=competition, points__isnull=False)
    rows = scores.values_list("entrant", "fixture__round", "fixture", "place", "points")
    for entrant, dealt, fixture, place, earned in rows:
        by_round[entrant][dealt].append(earned or 0)
        tables[fixture][entrant] = earned or 0
        games[entrant] += 1
        wins[entrant] += place == 1
    ahead = Counter(
        (one, other)
        for table in tables.values()
        for one, other in permutations(table, 2)
        if table[one] > table[other]
    )

    entrants = {each.pk: each for each in competition.entrants.select_related("user").order_by("pk")}
    # Rounded as the pages show them, so that what looks level is.
    total = {pk: round(sum(map(fmean, by_round[pk].values()), 0.0), 1) for pk in entrants}
    level: dict[tuple[float, int], list[int]] = defaultdict(list)
    for pk in entrants:
        level[total[pk], wins[pk]].append(pk)
    merit = {
        pk: (*key, sum(ahead[pk, other] - ahead[other, pk] for other in tied))
        for key, tied in level.items()
        for pk in tied
    }
    ranked: list[Ranked] = []
    for _merit, equals in groupby(sorted(entrants, key=merit.__getitem__, reverse=True), merit.__getitem__):
        place = len(ranked) + 1
        ranked += [Ranked(place, entrants[pk], total[pk], games[pk], wins[pk]) for pk in equals]
    return ranked
