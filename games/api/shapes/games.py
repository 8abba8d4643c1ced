"""Games: in a list, and as one player sees them."""

from typing import Annotated, Literal

from msgspec import Struct, field

from games.api.shapes import UNSET, Card, Maybe, Next, Seat, Time, doc
from games.api.shapes.events import Pace
from games.api.shapes.orders import OrdersInForce
from games.api.shapes.tables import Table
from games.api.shapes.variants import Clock, VariantName
from games.engine.shapes import MoveJson, OfferJson, ResultJson

Status = Literal["open", "running", "finished"]


class RatingChange(Struct):
    before: int
    after: int


class Sitter(Struct):
    """A seat, and who sits there."""

    seat: Seat
    name: Annotated[str | None, doc("Null while the seat is free.")]
    bot: Annotated[bool, doc("One of the site's computer players.")]
    bot_account: Annotated[bool, doc("An account that is marked as a bot.")]
    level: Annotated[Literal["easy", "strong"] | None, doc("Of a computer player.")]
    arrived: Annotated[bool, doc("False for a player who hasn't looked since a live game started.")]
    online: Annotated[bool | None, doc("Has this game's socket open. Null where that isn't shown.")]
    stand_in: Annotated[bool, doc("A computer player holds the seat for its owner.")]
    vacation_until: Time | None
    profile: Annotated[str | None, doc("The page of the profile, if there is one.")]
    rating: Annotated[RatingChange | None, doc("Once a rated game has a result.")]


class _Heading(Struct):
    id: int
    url: Annotated[str, doc("The game's page.")]
    status: Status
    variant: VariantName
    pace: Pace
    private: bool
    rated: bool
    seats: Annotated[list[Sitter], doc("Clockwise.")]
    host: Seat | None
    you: Annotated[Seat | None, doc("Null for an onlooker.")]
    seq: Annotated[int, doc("The number of the newest move: 0 while open, 1 for the deal.")]
    result: ResultJson | None


class GameSummary(_Heading):
    """A game in a list."""

    created: Time
    finished: Time | None
    deadline: Annotated[Time | None, doc("Yours, if the game waits for you.")]


class GameList(Struct):
    games: list[GameSummary]
    next: Next


class Awaited(Struct):
    seat: Seat
    deadline: Annotated[Time, doc("It allows for all pauses.")]
    paused_until: Maybe[Annotated[Time, doc("While the clock stands still for time off.")]] = UNSET


class AheadOffers(Struct):
    play: list[OfferJson]
    answer: list[OfferJson]


class HandedIn(Struct):
    """Your moves ahead, and what you can hand in now."""

    play: Annotated[MoveJson | None, doc("For your next turn.")]
    answer: Annotated[MoveJson | None, doc("For a question that is coming.")]
    offers: AheadOffers


class GoingLive(Struct):
    """A game by correspondence goes live once all who are `needed` have `agreed`."""

    agreed: list[Seat]
    needed: list[Seat]
    until: Annotated[Time | None, doc("When the proposal lapses.")]


class Guest(Struct):
    """Somebody who was invited by name, and has no seat."""

    name: str
    declined: bool


class Series(Struct):
    """A game and its rematches."""

    id: int
    number: Annotated[int, doc("This game's place in it, from 1.")]
    losses: Annotated[dict[Seat, int], doc("How often each has had to shuffle, this game included.")]


class Rematch(Struct):
    """The newest table of the series."""

    id: int
    status: Status
    joined: Annotated[bool, doc("Whether you sit there.")]
    seated: Annotated[list[str], doc("The names of the people who do.")]
    declined: list[str]


class OpenInvitation(Struct):
    sender: str = field(name="from")
    time: Time
    rematch: bool
    game: GameSummary


class View(_Heading):
    """A game as you may see it. To move, fill one of `offers` and send it with `at`."""

    at: Annotated[str | None, doc("Names the moment being answered. Null while the table is open.")]
    hand: list[Card]
    offers: Annotated[list[OfferJson], doc("Your legal moves, those out of turn included.")]
    table: Annotated[Table | None, doc("Null while the table is open.")]
    waiting_for: list[Awaited]
    guard_until: Annotated[Time | None, doc("An open window won't close before this.")]
    now: Annotated[Time, doc("The server's time. Of two views with one `seq`, the later holds.")]
    clock: Clock
    invite: Annotated[str | None, doc("The invite link, for those seated at an open table.")]
    guests: Annotated[list[Guest], doc("Empty unless you sit at an open table.")]
    series: Series | None
    rematch: Annotated[Rematch | None, doc("After the end, if you sit at the rematch or are invited to it.")]
    expires: Annotated[Time | None, doc("When an open table is deleted unless it has started.")]
    last_move: Annotated[int | None, doc("The `seq` of the last move that you made yourself, or 0.")]
    orders: Annotated[OrdersInForce | None, doc("Your standing orders, where they count.")]
    ahead: Annotated[HandedIn | None, doc("Null unless you are playing by correspondence.")]
    going_live: Annotated[GoingLive | None, doc("For a running game that was opened by correspondence.")]
    secret_hash: Annotated[str | None, doc("SHA-256 of the secret behind all shuffles.")]
