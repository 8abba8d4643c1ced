"""A game of MAD as plain data. Where a seat is the empty string, it is nobody."""

from typing import Annotated, Literal, TypedDict

from msgspec import Struct, field

from games.engine import shapes
from games.engine.moves import CardId, Json, Seat
from games.engine.shapes import Ending, doc
from games.engine.state import Result, State

NOBODY: Seat = ""


class Laid(Struct, omit_defaults=True):
    """A card on the pile. Serials rise from its bottom to its top."""

    serial: int
    card: CardId
    face: CardId
    """What it was laid as: the card itself, unless it is Ba."""
    seat: Seat = NOBODY
    number: int | None = None
    colour: str | None = None
    raised: bool = False
    """It is Potz Blitz, and stands for the number beneath it plus one."""
    frees_beast: bool = False
    """It multiplied a 6 into three or more."""


class Link(Struct, omit_defaults=True):
    """A card of the chain, with all that was decided when it was laid. A catch is a link with no card."""

    serial: int
    seat: Seat
    card: CardId
    face: CardId
    verb: str
    role: str
    """A key of `EFFECTS` if it starts an action, else of `OPERATIONS`."""
    head: int
    """The index in the chain of the card that started its action."""
    keys: Json = field(default_factory=dict)
    aims: list[Seat] = field(default_factory=list)
    cancels: list[int] = field(default_factory=list)
    """Ach Nö: the heads of the actions that it cancels."""
    ends: int | None = None
    """Ach Nö: the serial of the statuses that it ends."""
    served: "Status | None" = None
    """The demand that it met, which is owed again if Bssss sends the card back."""

    @property
    def is_catch(self) -> bool:
        return self.verb == "catch"


class Share(Struct, omit_defaults=True):
    """The part of an action that one card aimed at one seat."""

    victim: Seat
    attacker: Seat
    """Whom a defence hits."""
    partner: Seat
    """Who gives, swaps, or takes from the pile."""
    amount: int
    aimed: int = 0
    """The index in the chain of the card that chose the victim."""
    terms: list[tuple[str, int]] = field(default_factory=list)
    """How the amount came about: a card, `plus`, `times` or `power`, each with its number."""
    times_hit: int = 1
    """How often the whole card hits, with any second effect. Potz Blitz's extra point is no such hit."""
    picker: Seat = NOBODY
    colour: str | None = None
    mirrored: bool = False
    """Hmpf has added it."""
    barring: bool = False
    """As a skip, it also bars its victim from blitzing."""
    off: bool = False
    """It is cancelled."""


class Status(Struct, omit_defaults=True):
    """What an action leaves behind, for `count` turns or rounds."""

    kind: str
    """`skip`, `ban`, `demand`, or the `wish` or `free` that comes back."""
    seat: Seat
    count: int
    card: CardId
    serial: int
    colour: str | None = None
    barring: bool = False
    anchor: Seat = NOBODY
    """Where a ban's rounds begin."""


class Step(Struct, omit_defaults=True):
    """One thing to do while a chain takes effect."""

    effect: str
    card: CardId = ""
    seat: Seat = NOBODY
    serial: int = 0
    shares: list[Share] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    amount: int = 0
    value: str = ""
    thrown: dict[Seat, str] = field(default_factory=dict)
    """Rock, paper, scissors: the round before, which didn't settle it."""


class Ask(Struct, omit_defaults=True):
    """A choice that a step needs."""

    kind: Literal["give", "pick", "swap", "throw", "colour"]
    seat: Seat
    source: str = ""
    """Where the cards are: a seat, `stock`, `pile` or `mix`."""
    to: Seat = NOBODY
    count: int = 0
    hidden: bool = False
    """The seat must `look` first."""
    looking: bool = False
    answer: Json | None = None


class Duty(Struct):
    """After Bssss: the seat must lay a card of this colour, but none of those it took back."""

    seat: Seat
    colour: str
    returned: list[CardId]


class Spoiled(Struct):
    face: CardId
    card: CardId | None
    """What lies beside the pile. A case's position has no such card."""


class Rewind(Struct):
    """What a late blitz restores: all that closing a quiet chain changed, or else just a ban's round."""

    chain: list[Link]
    direction: str
    wished_day: str | None
    statuses: list[Status]


class DealEnd(TypedDict):
    """How a deal of a match ended."""

    ending: Ending
    loser: Annotated[shapes.Seat | None, doc("Who lost the deal.")]
    seat: Annotated[shapes.Seat | None, doc("Who ended it with `card`.")]
    card: Annotated[shapes.Card | None, doc("A Joker or the Antijoker.")]
    hands: Annotated[dict[shapes.Seat, list[shapes.Card]], doc("Those that count, before any tie-break.")]
    points: Annotated[dict[shapes.Seat, int], doc("Of those hands.")]
    safe: Annotated[list[shapes.Seat], doc("The seats with exactly 33, perhaps through a tie-break.")]
    scored: Annotated[dict[shapes.Seat, int], doc("What it adds to each score.")]


class Match(Struct):
    """What the deals of a match have come to."""

    scores: dict[Seat, int]
    deal: int = 1
    scored: list[dict[Seat, int]] = field(default_factory=list)
    """In each deal that is over."""
    last: DealEnd | None = None
    places: list[Seat] = field(default_factory=list)
    """In the last deal."""
    between: bool = False
    over: bool = False


class MadState(State, kw_only=True):
    pile: list[Laid] = field(default_factory=list)
    serial: int = 0
    colour: str | None = None
    today: str = ""
    turn: Seat
    """Who is on turn, or was last."""
    openers: list[Seat] = field(default_factory=list)
    """Before the first card: the dealer's neighbours, the clockwise one first."""
    wished_day: str | None = None
    open: list[Seat] = field(default_factory=list)
    spoiled: list[Spoiled] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    duties: list[Duty] = field(default_factory=list)
    calls: dict[Seat, Literal["made", "owed"]] = field(default_factory=dict)
    """Of the seats that have laid all but one card: whether they have called "MAD!", or can be caught."""

    drew: bool = False
    drawn: CardId | None = None
    buried: int = 0
    """Cards that went under the pile in this turn. A refill leaves them, or Mach mal would never end."""
    idle: list[Seat] = field(default_factory=list)
    """Seats that have passed in a row with nothing to draw."""
    rounds: int = 0
    """Chains and passed turns, which `max_turns` limits."""
    last_out_at: int = 0
    """`rounds` when a seat last went out."""

    chain: list[Link] = field(default_factory=list)
    window: bool = False
    passed: list[Seat] = field(default_factory=list)
    last_call: list[Seat] = field(default_factory=list)
    """Seats whose hand an action emptied, while the window for MADig is open."""
    free: str | None = None
    """The colour that Wüll einer has freed for blitzing."""
    unsupplied: list[int] = field(default_factory=list)
    """Heads of the actions whose bound seat had no number."""
    late: bool = False
    """The window has closed, and blitzing is still open."""
    rewind: Rewind | None = None
    wisher: Seat = NOBODY
    wishes_day: bool = False
    after: Seat = NOBODY
    """Play goes on after this seat."""
    goes_on: Seat = NOBODY

    steps: list[Step] = field(default_factory=list)
    asks: list[Ask] | None = None
    """Of the first step, once it has begun."""
    floor: int | None = None
    """While a chain takes effect: the lowest serial that a refill must leave on the pile."""
    odd: list[CardId] = field(default_factory=list)
    """What Mischt mal left over."""
    emptied: list[Seat] = field(default_factory=list)
    """Seats with no cards that are not yet out, in the order in which their hands emptied."""
    stripped: list[Seat] = field(default_factory=list)
    """Those of them whose hand an action emptied."""

    match: Match | None = None

    def seats_staying(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.resigned] if self.match else self.seats_in()

    def finish(
        self, ending: Ending, ranked: list[Seat], loser: Seat | None, points: dict[Seat, int] | None = None
    ) -> None:
        """End the game. In a match it is only the deal's end, which is scored before the move is over."""
        if self.match:
            self.result = Result(ending, self.out + ranked, loser)
            self.moment += 1
        else:
            super().finish(ending, ranked, loser, points)

    @property
    def weekday(self) -> str:
        return self.wished_day or self.today

    def status(self, seat: Seat, *kinds: str) -> Status | None:
        """The oldest status of one of these kinds on the seat."""
        for status in self.statuses:
            if status.seat == seat and status.kind in kinds:
                return status
        return None

    @property
    def catch_on_top(self) -> bool:
        return bool(self.chain) and self.chain[-1].is_catch

    def last_laid(self) -> Link | None:
        """The chain's top card, which may lie under catches."""
        return next((link for link in reversed(self.chain) if not link.is_catch), None)

    def forget_draw(self) -> None:
        self.drew, self.drawn, self.buried = False, None, 0

    def call_openers(self) -> None:
        """Put the dealer's neighbours on turn."""
        others = self.others(self.dealer)
        self.turn, self.openers = others[0], list(dict.fromkeys((others[0], others[-1])))

    def is_barred(self, seat: Seat) -> bool:
        return bool(self.statuses) and any(status.barring and status.seat == seat for status in self.statuses)

    def serve(self, status: Status) -> None:
        """Count off one turn or round of a status, and drop it after the last."""
        status.count -= 1
        self.statuses = [each for each in self.statuses if each.count > 0]
