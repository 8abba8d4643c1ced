"""What one player is shown of a game, built from what they may see."""

from datetime import datetime

import msgspec

from accounts.models import User
from games import engine
from games.bots.orders import ahead_offers
from games.engine import Json
from games.models import Game, Pace, Status
from games.services.correspondence import orders
from games.services.play import instructions
from games.services.play.roster import people_playing
from games.services.timing.clocks import Timers
from games.services.views import parts
from games.services.views.loaded import LoadedGame
from games.text import table_with_texts


def frame(loaded: LoadedGame, user: User) -> Json:
    """The part of a view that needs no look at the cards."""
    game, head, timers, now = loaded.game, loaded.heading, loaded.timers, loaded.now
    own = game.seat_of(user)
    shown: Json = {
        **head,
        "you": own.letter if own else None,
        **{"at": None, "hand": [], "offers": [], "table": None},
        **{"orders": None, "ahead": None, "going_live": None},
        "clock": game.clock,
        "invite": game.invite_url if own and game.status == Status.OPEN else None,
        "guests": parts.guests(game) if own else [],
        "series": parts.series(game),
        "rematch": parts.rematch(game, user),
        "expires": game.wake_at if game.status == Status.OPEN else None,
        "last_move": own.last_move if own else None,
        "waiting_for": waiting_for(timers, now),
        "guard_until": timers.guard_until,
        "now": now,
        "secret_hash": game.secret_hash or None,
    }
    if own and _corresponds(game) and engine.has_windows(game.rules):
        shown["orders"] = orders.summary(own, user)
    return shown


def view(game: Game, user: User) -> Json:
    return view_in(LoadedGame(game), user)


def view_in(loaded: LoadedGame, user: User) -> Json:
    game = loaded.game
    if not game.snapshot:
        return frame(loaded, user)
    table, shown, own = loaded.table, frame(loaded, user), game.seat_of(user)
    cards = table.view(shown["you"])
    if own and _corresponds(game) and table.state.is_in(own.letter):
        handed_in = msgspec.to_builtins(instructions.ahead_of(own))
        shown["ahead"] = handed_in | {"offers": ahead_offers(cards, table.variant)}
    if game.opened_by_correspondence and game.status == Status.RUNNING:
        proposal = loaded.timers.open_proposal(loaded.now)
        shown["going_live"] = {
            "agreed": proposal.agreed if proposal else [],
            "needed": people_playing(game, table),
            "until": proposal.until if proposal else None,
        }
    return (
        shown
        | cards
        | {"at": str(table.moment), "table": table_with_texts(cards["table"], loaded.vocabulary)}
    )


def waiting_for(timers: Timers, now: datetime) -> list[Json]:
    return [_awaited(timers, seat, now) for seat in sorted(timers.deadlines)]


def _corresponds(game: Game) -> bool:
    return game.pace == Pace.CORRESPONDENCE and game.status != Status.FINISHED


def _awaited(timers: Timers, seat: engine.Seat, now: datetime) -> Json:
    entry: Json = {"seat": seat, "deadline": timers.deadlines[seat]}
    paused_until = timers.pauses_of(seat).until(now)
    return entry | {"paused_until": paused_until} if paused_until else entry
