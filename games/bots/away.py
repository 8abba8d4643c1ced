"""Acting for a player who is away: by moves handed in ahead, then their orders, their plan, and forced moves.

The site and the simulation both go through here. Like a computer player, it knows only what the seat may.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Struct, field

from games.bots import calling
from games.bots.by_game import SKILLS
from games.bots.offers import is_on_turn
from games.bots.order_types import Ahead, Orders, Plan, PublishedMove
from games.bots.orders import follow, is_playing, take_ahead
from games.bots.plans import Basis, Progress
from games.bots.seat_view import SeatView
from games.engine import Event, Json, Move, Seat
from games.engine.shapes import CALLING, doc

Source = Literal["ahead", "order", "plan", "forced"]
Lapse = Literal["unfit", "unasked", "live", "stand_in", "missed", "deal"]
MOST_DROPPED = 10


class Instruction(Struct, frozen=True):
    move: Move
    source: Source


class Dropped(Struct, frozen=True):
    """What was left for later and is gone, without its player having withdrawn it."""

    why: Lapse
    move: Annotated[PublishedMove | None, doc("A move ahead, or null for the plan.")]


class Away(Struct):
    """All that one seat has left, and what has become of it."""

    orders: Orders = Orders()
    ahead: Ahead = Ahead()
    progress: Progress | None = None
    dropped: list[Dropped] = field(default_factory=list)
    """Since its player last moved or left a plan."""

    def suggest_plan(self, basis: Basis) -> Plan:
        return self.progress.follow_up(basis) if self.progress else basis.fresh

    def leave_plan(self, plan: Plan, basis: Basis) -> None:
        self.progress, self.dropped = Progress.begin(plan, basis), []

    def end_plan(self) -> None:
        if self.progress:
            self.progress = Progress(self.progress.plan, fewest=0, ended=True)

    def next_move(self, seen: SeatView) -> Instruction | None:
        """The move to make for the seat now. Call it after every step: it also notes what has lapsed."""
        view = seen.view
        if not is_playing(view["table"]):
            return None
        due = self._instruction(seen.showing(calling.without_calls(view)))
        if self.orders.catch and (catch := calling.catch(view, seen.variant)):
            return Instruction(catch, "order")
        return due and Instruction(calling.with_call(due.move, view), due.source)

    def _instruction(self, seen: SeatView) -> Instruction | None:
        view, progress = seen.view, self.progress
        planned = progress.next_move(view, seen.variant) if progress else None
        if move := self._move_ahead(view):
            return Instruction(move, "ahead")
        if move := follow(seen, self.orders):
            return Instruction(move, "order")
        if planned:
            return Instruction(planned, "plan")
        is_called = progress and progress.is_running
        if self.orders.forced_moves and is_on_turn(view["table"]) and not is_called:
            move = SKILLS[seen.variant.game].planning.forced(view)
        return Instruction(move, "forced") if move else None

    def note(self, events: Iterable[Event], seat: Seat) -> None:
        """Take in the events of any step."""
        for event in events:
            if self.progress:
                self.progress.note(event.seen_by(seat), seat)
            if event.type == "deal_ended":
                self._drop_ahead("deal")

    def note_move(self, view: Json, move: Move, source: Source | None) -> None:
        """Take in the seat's own move in `view`. With no `source`, its player has made it."""
        if move["type"] in CALLING:  # It is no turn, so what is left for the turn stays.
            return
        self.ahead = take_ahead(view, self.ahead)[1]
        progress = self.progress
        if source == "plan" and progress:
            progress.note_move(move)
        if source:
            return
        self.dropped = []
        if progress and progress.is_running and not is_on_turn(view["table"]):
            progress.done = []
        else:
            self.end_plan()

    def drop_all(self, why: Lapse) -> None:
        """Drop the plan and the moves ahead, as the player's seat is no longer played by correspondence."""
        self._drop_ahead(why)
        self.drop_plan(why)

    def _drop_ahead(self, why: Lapse) -> None:
        self._drop(why, *filter(None, (self.ahead.play, self.ahead.answer)))
        self.ahead = Ahead()

    def drop_plan(self, why: Lapse) -> None:
        if self.progress and self.progress.is_running:
            self._drop(why, None)
        self.end_plan()

    def _move_ahead(self, view: Json) -> Move | None:
        move, rest = take_ahead(view, self.ahead)
        if move:
            return move
        if self.ahead.play and not rest.play:
            self._drop("unfit", self.ahead.play)
        if self.ahead.answer and not rest.answer:
            self._drop("unasked", self.ahead.answer)
        self.ahead = rest
        return None

    def _drop(self, why: Lapse, *moves: Move | None) -> None:
        self.dropped = [*self.dropped, *(Dropped(why, move) for move in moves)][-MOST_DROPPED:]
