"""Playing a case through the same engine calls as a real game."""

from dataclasses import dataclass, field

from games.cases.format import Case, Line, read_line
from games.cases.outcome import differences, outcome
from games.cases.position import set_up
from games.engine import AnyTable, Event, Json, Move, Refusal, Seat

_NEED_A_CLOSED_WINDOW = ("play", "draw", "look", "choose")


@dataclass
class Entry:
    """A line of the case, with what it set off."""

    text: str
    events: list[Event]
    refusal: Refusal | None = None


@dataclass
class Verdict:
    table: AnyTable
    entries: list[Entry] = field(default_factory=list)
    refused: list[int] = field(default_factory=list)
    outcome: Json = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)


def judge(case: Case) -> Verdict:
    table = set_up(case)
    lines = [read_line(text, table.state.seats) for text in case.moves]
    verdict = Verdict(table)
    for position, (text, line) in enumerate(zip(case.moves, lines, strict=True)):
        if line.move is None or line.move["type"] in _NEED_A_CLOSED_WINDOW:
            verdict.entries.append(Entry("", settle(table)))
        if line.move is not None:
            entry = _play(table, text, line, line.move)
            verdict.entries.append(entry)
            if entry.refusal:
                verdict.refused.append(position)
            if bool(entry.refusal) != line.expects_refusal:
                what = f"refused ({entry.refusal.code})" if entry.refusal else "accepted"
                verdict.failures.append(f"move {position}, {text!r}, was {what}")
    if case.settle:
        verdict.entries.append(Entry("", settle(table)))
    verdict.outcome = outcome(table, [event for entry in verdict.entries for event in entry.events])
    verdict.failures += differences(case.expect, verdict.outcome)
    return verdict


def settle(table: AnyTable) -> list[Event]:
    events = []
    while (waiting := table.waiting()) and waiting.kind == "window":
        events += table.close_window()
    return events


def _play(table: AnyTable, text: str, line: Line, move: Move) -> Entry:
    entry = Entry(text, [])
    try:
        if move["type"] == "choose":
            entry.events += _look_first(table, line.seat, move)
        entry.events += table.apply(line.seat, move)
    except Refusal as refusal:
        entry.refusal = refusal
    return entry


def _look_first(table: AnyTable, seat: Seat, move: Move) -> list[Event]:
    """Without `from`, a choice is about the seat's own hand if it can be, and else about the one other."""
    offers = table.offers(seat)
    looks = [offer.move for offer in offers if offer.move["type"] == "look"]
    if "from" in move:
        looks = [look for look in looks if look.get("from", move["from"]) == move["from"]]
    elif any(not offer.faults(move | {"from": seat}) for offer in offers):
        looks = []
    return table.apply(seat, looks[0]) if len(looks) == 1 else []
