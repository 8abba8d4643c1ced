"""What a trial's games add up to."""

from collections import Counter

from msgspec import Struct, field

from games.engine import SEATS, Json


class Report(Struct):
    losses: list[int]
    """By seat, counted clockwise from the dealer, who is the first."""
    turns: list[int] = field(default_factory=list)
    """For each game, like `waits`."""
    waits: list[int] = field(default_factory=list)
    endings: dict[str, int] = field(default_factory=dict)
    laid: dict[str, int] = field(default_factory=dict)

    def add(self, game: Json) -> None:
        """Counts a game, given as an `Outcome` of `games.bots.simulation.matches`."""
        self.turns.append(game["turns"])
        self.waits.append(game["waits"])
        self.endings[game["ending"]] = self.endings.get(game["ending"], 0) + 1
        self.laid = dict(Counter(self.laid) + Counter(game["laid"]))
        if game["loser"]:
            self.losses[(SEATS.index(game["loser"]) - SEATS.index(game["dealer"])) % len(self.losses)] += 1
