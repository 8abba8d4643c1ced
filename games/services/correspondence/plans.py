"""Showing, leaving and withdrawing a plan. None of it is anybody else's news."""

from typing import Annotated

from msgspec import Struct

from accounts.models import User
from games import engine
from games.bots import plans
from games.bots.away import Dropped
from games.bots.order_types import Plan, PublishedMove, Stop
from games.bots.orders import is_playing
from games.engine import Json, Refusal, Variant
from games.engine.moves import OfferJson
from games.engine.shapes import doc
from games.models import Game, Pace, Seat
from games.problems import Problem
from games.services.correspondence.orders import explained, privately
from games.services.play import instructions, seat_changes
from games.services.play.play import Play
from games.text.plans import report
from games.text.words import Names


class OwnPlan(Struct):
    """Your plan, and what has become of it since you last moved or left one."""

    running: Annotated[Plan | None, doc("Null if you have none, or it has stopped for good.")]
    stopped: Annotated[Stop | None, doc("Why it leaves this turn to you, or has stopped for good.")]
    done: Annotated[list[PublishedMove], doc(f"Its last {plans.MOST_DONE} moves.")]
    dropped: list[Dropped]
    report: Annotated[list[str], doc("The last three in words.")]
    suggested: Annotated[
        Plan | None,
        doc(
            "Ready to be sent: a running plan with the plain cards added that have come since. Null if live."
        ),
    ]
    offers: Annotated[list[OfferJson], doc("What a plan can rank.")]


def describe(game: Game, seat: Seat, view: Json, variant: Variant, names: Names) -> OwnPlan:
    """`view` is the engine's, for a seat that is still playing."""
    away = instructions.left_by(seat)
    progress = away.progress or plans.Progress(Plan(), fewest=0, ended=True)
    past = progress.stopped, progress.done, away.dropped, report(away, names)
    if game.pace == Pace.LIVE:
        return OwnPlan(None, *past, None, [])
    basis = plans.Basis.of(view, variant)
    running = progress.as_it_stands(basis) if progress.is_running else None
    return OwnPlan(running, *past, away.suggest_plan(basis), basis.offers)


def leave(user: User, game_id: int, raw: object) -> Game:
    """Store a plan in place of any other."""

    def act(play: Play, letter: engine.Seat) -> None:
        if play.game.pace != Pace.CORRESPONDENCE:
            raise Problem("not_correspondence")
        view = play.table.view(letter)
        if not is_playing(view["table"]):
            is_staying = letter in play.table.state.seats_staying()
            raise Refusal("game_over" if play.table.result else "next_deal" if is_staying else "not_playing")
        basis = plans.Basis.of(view, play.table.variant)
        with explained():
            plan = plans.check(raw, basis)
        seat_changes.take_back(play, letter)
        with instructions.changing(play.roster[letter]) as away:
            away.leave_plan(plan, basis)

    return privately(user, game_id, act)


def withdraw(user: User, game_id: int) -> Game:
    def act(play: Play, letter: engine.Seat) -> None:
        with instructions.changing(play.roster[letter]) as away:
            away.end_plan()

    return privately(user, game_id, act)
