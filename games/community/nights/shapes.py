"""What the API and the pages show of a night."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Struct

from games.engine.shapes import doc
from games.services.shapes import GameName, LevelName, Time
from games.services.timing.clocks import Clock

Presence = Literal["playing", "ready", "resting", "undecided"]


class NightDate(Struct):
    day: Annotated[date, doc("In the night's `time_zone`. It names the date in addresses.")]
    starts: Time
    skipped: bool
    on: Annotated[bool, doc("Players can ask to be dealt in now.")]
    you: Annotated[bool | None, doc("Whether you are coming, or null if you haven't said.")]
    yes: list[str]
    no: list[str]


class NightSummary(Struct):
    """A game night, as lists show it."""

    id: int
    group: int
    name: str
    path: Annotated[str, doc("Of its page.")]
    weekly: bool
    time_zone: Annotated[str, doc("There it keeps its hour from week to week.")]
    next: Annotated[NightDate | None, doc("The date that is on or comes next. Null once the night is over.")]


class NightTerms(Struct):
    """What the next tables are dealt with."""

    variant: Annotated[str | None, doc("Its name, for members.")]
    game: GameName
    title: str
    replaced: Annotated[bool, doc("The chosen variant is gone, and this is the game's usual one.")]
    clock: Clock
    least_seats: Annotated[int, doc("Computer players fill a table up to so many.")]
    most_seats: int
    bot_level: LevelName


class NightPerson(Struct):
    name: str
    state: Annotated[Presence, doc("`undecided` is done with a game, and hasn't asked for another.")]


class NightTable(Struct):
    game: int
    players: list[str]
    seat_to_take: Annotated[bool, doc("You can take over a computer's seat there.")]


class NightPlace(Struct):
    """Where you are on an evening."""

    state: Annotated[Presence | None, doc("Null if you aren't there, or no evening is on.")]
    table: Annotated[int | None, doc("The game in which you have more to play.")]


class NightRoom(Struct):
    """The evening that is on."""

    you: NightPlace
    people: Annotated[list[NightPerson], doc("Those who are there.")]
    tables: Annotated[list[NightTable], doc("Those that are playing.")]
    break_ends: Annotated[Time | None, doc("Until then, the next deal waits for the `undecided`.")]


class NightScore(Struct):
    place: Annotated[int, doc("Equal points share one.")]
    name: str
    you: bool
    games: int
    wins: int
    shuffles: int
    points: float


class NightVisitor(Struct):
    name: str
    removed: bool


class NightDetails(NightSummary):
    """A game night."""

    host: Annotated[str | None, doc("Null once they have left the group.")]
    ended: Annotated[Time | None, doc("When it was called off for good.")]
    role: Literal["member", "visitor", "outsider"]
    may_change: bool
    invite_url: Annotated[str | None, doc("For members, with the scope `play`.")]
    terms: NightTerms
    dates: Annotated[list[NightDate], doc("The next eight, and the `next` if they are all skipped.")]
    room: NightRoom | None
    score: Annotated[list[NightScore], doc("Of the evening that is on, or else the last that had games.")]
    score_of: Annotated[Time | None, doc("When that evening started.")]
    visitors: Annotated[list[NightVisitor], doc("For members.")]
