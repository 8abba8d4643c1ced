"""What one player is shown of a game, built from what they may see."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from accounts.models import User
from games.bots.harm import harmful_cards
from games.bots.orders import AheadOffers, ahead_offers, is_playing
from games.engine.moves import OfferJson
from games.engine.shapes import Card, MoveJson, Seat, doc
from games.models import Game, Pace, Status
from games.services import variants
from games.services.correspondence import plans
from games.services.correspondence.orders import OrdersInForce, in_force
from games.services.play import instructions, pause_rules
from games.services.play.roster import people_playing
from games.services.shapes import Maybe, Table, Time
from games.services.timing.clocks import Clock
from games.services.timing.timers import Timers
from games.services.views import parts
from games.services.views.loaded import LoadedGame
from games.services.views.overview import Overview, You, overview
from games.text.table import table_with_texts


class Awaited(Struct):
    seat: Seat
    deadline: Annotated[Time, doc("It allows for all pauses.")]
    paused_until: Maybe[Annotated[Time, doc("While the clock stands still for time off or a pause.")]] = UNSET
    seconds_left: Maybe[Annotated[float, doc("With `paused_until`: what the clock stands at.")]] = UNSET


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
    clock: Annotated[Clock, doc("The clock once it is live.")]


class Pause(Struct):
    """A live game pauses once all who are `needed` have `agreed`, and goes on once they are `ready`."""

    needed: list[Seat]
    agreed: list[Seat]
    lapses: Annotated[Time | None, doc("When the proposal does. Null once the game is paused.")]
    seconds: Annotated[float | None, doc("With `lapses`: how long the pause can take.")]
    until: Annotated[Time | None, doc("When the game goes on at the latest. Null until it is paused.")]
    ready: list[Seat]
    standing: Annotated[list[Awaited], doc("The clocks that stand still. `waiting_for` is empty meanwhile.")]


class View(Overview):
    """A game as you may see it. To move, fill one of `offers` and send it with `at`."""

    you: You
    at: Annotated[str | None, doc("Names the moment being answered. Null while the table is open.")]
    hand: list[Card]
    offers: Annotated[list[OfferJson], doc("Your legal moves, those out of turn included.")]
    harmful: Annotated[list[Card], doc("Offered cards that leave you worse off, however you lay them.")]
    table: Annotated[Table | None, doc("Null while the table is open.")]
    waiting_for: list[Awaited]
    guard_until: Annotated[Time | None, doc("An open window won't close before this.")]
    held_until: Annotated[Time | None, doc("The computer players wait until then. It can have passed.")]
    skipping: Annotated[bool, doc("The computer players are finishing the game with no pauses.")]
    now: Annotated[Time, doc("The server's time. Of two views with one `seq`, the later holds.")]
    invite: Annotated[str | None, doc("The invite link, for those seated at an open table.")]
    late_invite: Annotated[str | None, doc("The same after the start, while a seat `can_be_taken`.")]
    guests: Annotated[list[parts.Invitee], doc("Invited by name. Empty unless you sit at an open table.")]
    series: parts.Series | None
    rematch: Annotated[
        parts.Rematch | None, doc("Once you are out. While it is open, only if you are invited.")
    ]
    expires: Annotated[Time | None, doc("When an open table is deleted unless it has started.")]
    last_move: Annotated[int | None, doc("The `seq` of the last move that you made yourself, or 0.")]
    orders: Annotated[OrdersInForce | None, doc("Your standing orders, where they count.")]
    ahead: Annotated[HandedIn | None, doc("Null unless you are playing by correspondence.")]
    plan: Annotated[plans.OwnPlan | None, doc("While you are in a game that was opened by correspondence.")]
    going_live: Annotated[GoingLive | None, doc("For a running game that was opened by correspondence.")]
    pause: Annotated[Pause | None, doc("While one is proposed or under way.")]
    secret_hash: Annotated[str | None, doc("SHA-256 of the secret behind all shuffles.")]


def view(loaded: LoadedGame, user: User) -> View:
    game, shown = loaded.game, without_cards(loaded, user)
    if not game.snapshot:
        return shown
    table, words = loaded.table, loaded.words
    words.table = words.table or table_with_texts(
        table.view(None, loaded.public_table)["table"], words.vocabulary
    )
    cards = table.view(shown.you, words.table)
    shown.at, shown.hand, shown.offers = str(table.moment), cards["hand"], cards["offers"]
    shown.harmful = harmful_cards(table, shown.you, cards) if shown.you else []
    shown.table = table_with_texts(cards["table"], words.vocabulary) if shown.you else words.table
    if game.status != Status.RUNNING:
        return shown
    if shown.paused:
        shown.offers, shown.harmful = [], []
    if shown.you and shown.you not in table.state.seats_staying():
        shown.rematch = parts.rematch(game, user)
    if game.opened_by_correspondence:
        if (own := game.seat_of(user)) and is_playing(cards["table"]):
            shown.plan = plans.describe(game, own, cards, table.variant, words.vocabulary)
            if _corresponds(game):
                ahead = instructions.left_by(own).ahead
                shown.ahead = HandedIn(**asdict(ahead), offers=ahead_offers(cards, table.variant))
        proposal, needed = loaded.timers.open_proposal(loaded.now), people_playing(game, table)
        agreed, until = (proposal.agreed, proposal.until) if proposal else ([], None)
        shown.going_live = GoingLive(agreed, needed, until, variants.live_clock(game))
    return shown


def without_cards(loaded: LoadedGame, user: User) -> View:
    """The view as far as it needs no engine, which is all of it until the deal."""
    game, words = loaded.game, loaded.words
    words.common_view = words.common_view or _common(loaded)
    shown: View = replace(words.common_view)
    if game.status == Status.FINISHED:
        shown.rematch = parts.rematch(game, user)
    if own := game.seat_of(user):
        shown.you, shown.last_move = own.letter, own.last_move
        if game.status == Status.OPEN:
            shown.invite, shown.guests = game.invite_url, parts.invitees(game)
        elif game.seats_to_take():
            shown.late_invite = game.invite_url
        if _corresponds(game):
            shown.orders = in_force(own)
    return shown


def _common(loaded: LoadedGame) -> View:
    """What everybody gets of `without_cards`."""
    game, timers, now = loaded.game, loaded.timers, loaded.now
    return View(
        **asdict(overview(game, now)),
        you=None,
        at=None,
        hand=[],
        offers=[],
        harmful=[],
        table=None,
        waiting_for=[] if timers.paused_until else _clocks(timers, now),
        guard_until=timers.guard_until,
        held_until=timers.held.until if timers.held else None,
        skipping=timers.hurried,
        now=now,
        invite=None,
        late_invite=None,
        guests=[],
        series=parts.series(game),
        rematch=None,
        expires=game.wake_at if game.status == Status.OPEN else None,
        last_move=None,
        orders=None,
        ahead=None,
        plan=None,
        going_live=None,
        pause=_pause(loaded),
        secret_hash=game.secret_hash or None,
    )


def _pause(loaded: LoadedGame) -> Pause | None:
    game, pausing = loaded.game, loaded.timers.pausing
    if not (pausing and game.pace == Pace.LIVE and (pausing.until or pausing.open_proposal(loaded.now))):
        return None
    needed = pause_rules.voters(game, loaded.table)
    if not pausing.proposal:
        standing = _clocks(loaded.timers, loaded.now)
        return Pause(needed, needed, None, None, pausing.until, pausing.ready, standing)
    left = pause_rules.allowed(game) - pausing.used
    return Pause(needed, pausing.proposal.agreed, pausing.proposal.until, left.total_seconds(), None, [], [])


def _clocks(timers: Timers, now: datetime) -> list[Awaited]:
    return [_awaited(seat, timers, now) for seat in sorted(timers.deadlines)]


def _awaited(seat: Seat, timers: Timers, now: datetime) -> Awaited:
    deadline, pauses = timers.deadlines[seat], timers.pauses_of(seat)
    if until := timers.paused_until:
        return Awaited(seat, deadline, until, max(0, (deadline - until).total_seconds()))
    if until := pauses.until(now):
        return Awaited(seat, deadline, until, pauses.between(now, deadline).total_seconds())
    return Awaited(seat, deadline)


def _corresponds(game: Game) -> bool:
    return game.pace == Pace.CORRESPONDENCE and game.status != Status.FINISHED
