"""What the page and the API show of a cup."""

from typing import Annotated, Literal

from msgspec import Struct

from games.community.competitions import shapes
from games.engine.shapes import Seat, doc
from games.services.shapes import Time


class CupSeat(shapes.RoundSeat):
    missing: Annotated[bool, doc("They didn't come, or lost the seat to a stand-in.")]


class PlaceChange(Struct):
    seat: Seat
    name: str
    before: int | None
    after: int | None


class CupCorrection(Struct):
    """An organiser has set a table's places."""

    round: int
    table: int
    by: str
    time: Time
    reason: Annotated[str, doc("Empty if you have blocked its author, or their account is deleted.")]
    was_running: Annotated[bool, doc("The table had no result yet, and its game was ended.")]
    places: Annotated[list[PlaceChange], doc("By their new place.")]
    dethroned: Annotated[str | None, doc("Who was the champion until then, if it changed that.")]


class CupTable(shapes.RoundTable):
    seats: list[CupSeat]  # type: ignore[assignment]
    corrected: bool


class CupRound(shapes.DealtRound):
    tables: list[CupTable]  # type: ignore[assignment]
    final: bool
    byes: Annotated[list[str], doc("Who got a win's points, since the variant's table sizes left no seat.")]


class CupStanding(shapes.EntrantStanding):
    """A row of a cup's standings. No place is shared, and the final adds to no number."""

    opponents: Annotated[float, doc("The mean of the points of those whom they have met.")]
    finalist: bool


class OwnTable(Struct):
    """Your table in the round that is being played, while you are still in its game."""

    game: int
    come_by: Annotated[Time | None, doc("In a live cup, until you have looked at the game.")]


class NextStep(Struct):
    """What the cup will do by itself."""

    step: Annotated[
        Literal["start", "round", "final", "end"], doc("`end` if it has too few players, unless more come.")
    ]
    time: Annotated[Time | None, doc("Null while tables are playing.")]


class CupRules(Struct):
    least_players: int
    grace: Annotated[float | None, doc("Live: the seconds in which to come to a table.")]
    pause: Annotated[float, doc("The seconds between two rounds.")]
    silence: Annotated[
        float | None, doc("By correspondence: the most seconds that a table waits for a move.")
    ]


class CupDetails(shapes.CompetitionSummary):
    terms: shapes.CompetitionTerms
    rules: CupRules
    next: Annotated[NextStep | None, doc("Null once it is over.")]
    too_few: Annotated[bool, doc("It ended before its final, for want of players.")]
    may_enter: Annotated[bool, doc("You can sign up, or come back.")]
    your_table: OwnTable | None
    standings: list[CupStanding]
    rounds: list[CupRound]
    corrections: list[CupCorrection]
