"""Playing a stored game again from its secret.

A time-out or a close that was made twice can be legal both times: the second one then hits the next turn or
window. Only its time gives it away.
"""

from datetime import timedelta
from zoneinfo import ZoneInfo

import msgspec

from games import engine


class Mismatch(Exception):
    """The stored moves aren't what the rules and the clocks make of them."""


def replay(game):
    deal, *moves = game.moves
    variant, secret = engine.load(game.snapshot).variant, game.snapshot["state"]["secret"]
    weekday = engine.WEEKDAYS[deal.time.astimezone(ZoneInfo(game.time_zone)).weekday()]
    table, _events = engine.start(variant, game.size, secret, weekday=weekday)
    clocks = _Clocks(game.clock, table)
    clocks.follow(deal)
    for move in moves:
        if move.cause == "table" and move.events[0]["type"] != "ended":
            continue
        clocks.check(move)
        try:
            events = _step(table, move)
        except engine.Refusal as refusal:
            raise Mismatch(f"the rules refuse move {move.seq} with {refusal.code}") from None
        if _as_stored(events) != move.events:
            raise Mismatch(f"move {move.seq} has other events than the rules give")
        clocks.follow(move)
    if _as_stored(table.snapshot()) != game.snapshot:
        raise Mismatch("its moves don't lead to its snapshot")


def _step(table, move):
    if move.sent:
        return table.apply(move.seat, {key: value for key, value in move.sent.items() if key != "at"})
    if move.is_time_out:
        return table.time_out(move.seat)
    if move.is_close:
        return table.close_window() or [engine.Event("window_closed")]
    if move.cause == "table":
        return table.abandon()
    return table.new_day(move.events[0]["public"]["weekday"])


def _as_stored(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class _Clocks:
    """The earliest time at which each clock can run out. An outage only makes it later."""

    def __init__(self, clock, table):
        self.clock, self.table = clock, table
        self.waiting, self.moment = None, None
        self.deadlines, self.guard_until = {}, None

    def check(self, move):
        if move.is_time_out and move.seat in self.deadlines:
            _not_before(move, self.deadlines[move.seat], f"times {move.seat} out")
        elif move.is_close and self.guard_until:
            if self.deadlines:
                raise Mismatch(f"move {move.seq} closes a window that waits for {', '.join(self.deadlines)}")
            _not_before(move, self.guard_until, "closes a window")

    def follow(self, move):
        before, waiting = self.waiting, self.table.waiting()
        if not waiting:
            self.deadlines, self.guard_until = {}, None
            return
        same_phase = before and before.kind == waiting.kind and not move.is_close
        same_moment = same_phase and self.moment == self.table.moment
        drew = move.sent and move.sent["type"] == "draw"
        running = self.deadlines if same_moment or (same_phase and drew) else {}
        if move.seat and not drew:
            running.pop(move.seat, None)
        is_window = waiting.kind == "window"
        seconds = (
            self.clock["answer" if is_window else "turn"] if waiting.seconds is None else waiting.seconds
        )
        full = move.time + timedelta(seconds=seconds)
        self.deadlines = {seat: running.get(seat, full) for seat in waiting.seats}
        if not (is_window and same_moment):
            self.guard_until = move.time + timedelta(seconds=self.clock["guard"]) if is_window else None
        self.waiting, self.moment = waiting, self.table.moment


def _not_before(move, time, deed):
    if move.time < time:
        raise Mismatch(f"move {move.seq} {deed} {(time - move.time).total_seconds():.3f} s early")
