"""A cup's stored results as the ranking and the pairing need them. Players are their entrants' ids."""

from collections import Counter, defaultdict

from games.community.competitions.cups import ranking, swiss
from games.community.competitions.cups.models import Bye
from games.community.competitions.cups.ranking import Line, Result
from games.community.competitions.models import Competition, Score, Taking
from games.community.results.points import BEST


class Standings:
    def __init__(self, cup: Competition) -> None:
        self._cup = cup
        seated: dict[int, list[int]] = defaultdict(list)
        results: dict[int, list[Result]] = defaultdict(list)
        self.final: dict[int, int | None] = {}
        """The finalists, with their places once they have any."""
        for fixture, number, player, place, points in Score.objects.filter(
            fixture__round__competition=cup
        ).values_list("fixture", "fixture__round__number", "entrant", "place", "points"):
            if number > cup.planned_rounds:
                self.final[player] = place
                continue
            seated[fixture].append(player)
            if points is not None:
                results[fixture].append(Result(player, place, points))
        self.met = swiss.meetings(seated.values())
        self.games = Counter(result.player for table in results.values() for result in table)
        self.byes = Counter(Bye.objects.filter(round__competition=cup).values_list("entrant", flat=True))
        free = [[Result(player, None, BEST * count)] for player, count in self.byes.items()]
        self.swiss = ranking.after_swiss(
            cup.entrants.values_list("pk", flat=True), [*results.values(), *free]
        )

    def lines(self) -> list[Line]:
        """Return the order of the whole cup. With too few for a final, those who held out come first."""
        if not self._cup.cup.too_few:
            return ranking.after_final(self.swiss, self.final)
        stayed = self._cup.entrants.filter(state=Taking.PLAYING).values_list("pk", flat=True)
        return ranking.after_final(self.swiss, {player: None for player in stayed if self.games[player]})

    def places(self) -> dict[int, int]:
        return {line.player: place for place, line in enumerate(self.lines(), start=1)}
