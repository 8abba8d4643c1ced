"""What one player is shown of a game, built from what they may see."""

from django.utils import timezone

from accounts.models import User
from games import engine
from games.engine import Json
from games.models import Game, Status
from games.services.clocks import Timers
from games.services.lists import heading
from games.services.play import WINDOW_CLOSED
from games.telling import tell_event, tell_table

MOST_MOVES = 500


def view(game: Game, user: User) -> Json:
    head = heading(game, user)
    timers = Timers.load(game.timers)
    cards: Json = {"at": None, "hand": [], "offers": [], "table": None}
    if game.snapshot:
        table = engine.load(game.snapshot)
        cards = {"at": str(table.moment), **table.view(head["you"])}
        cards["table"] = tell_table(cards["table"], game.names())
    return {
        **head,
        **cards,
        "clock": game.clock,
        "invite": game.invite_url if head["you"] and game.status == Status.OPEN else None,
        "waiting_for": [{"seat": seat, "deadline": time} for seat, time in sorted(timers.deadlines.items())],
        "guard_until": timers.guard_until,
        "now": timezone.now(),
        "secret_hash": game.secret_hash or None,
    }


def moves_after(game: Game, user: User, after: int) -> dict[int, list[Json]]:
    """The events by `seq`, for up to `MOST_MOVES` moves, and none newer than `game`."""
    own, names = game.seat_of(user), game.names()

    def told(event: Json) -> Json:
        return event | {"text": "" if event["type"] == WINDOW_CLOSED else tell_event(event, names)}

    return {
        move.seq: [
            told(event) | {"seq": move.seq, "time": move.time}
            for event in move.seen_by(own.letter if own else None)
        ]
        for move in game.moves.filter(seq__gt=after, seq__lte=min(game.seq, after + MOST_MOVES))
    }
