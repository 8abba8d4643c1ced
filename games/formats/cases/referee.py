"""Playing a case through the same engine calls as a real game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.engine import AnyTable, Event, Json, Move, Refusal, Seat, Variant
from games.formats.by_game import BY_GAME
from games.formats.cases.format import BadCase, Case, Line, read_line
from games.formats.cases.outcome import differences, in_brief, outcome
from games.formats.cases.position import set_up
from games.formats.cases.supply import LAYING, answer_for_cards, apply_supplied


@dataclass
class Entry:
    """A line of the case, with what it set off."""

    text: str
    events: list[Event]
    refusal: Refusal | None = None
    line: Line | None = None
    """None where windows were closed."""
    after: Json = field(default_factory=dict)
    """The `table` of an onlooker's view."""


@dataclass
class Verdict:
    """What came of a case. `refused` has the positions of its refused moves."""

    table: AnyTable
    entries: list[Entry] = field(default_factory=list)
    refused: list[int] = field(default_factory=list)
    outcome: Json = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)

    def as_json(self, name: str) -> Json:
        return {"case": name, "refused": self.refused, "outcome": self.outcome}


def judge(case: Case, rules: Variant | None = None, pause: Callable[[], None] = lambda: None) -> Verdict:
    """Play a case and check what it expects.

    `rules` takes the place of the preset that it names. `pause` is called between the steps of the work.
    """
    table, supplied, lines = set_up(case, rules), bool(case.supply), []
    for text in case.moves:
        pause()
        lines.append(read_line(text, table.state.seats))
    verdict = Verdict(table)
    forecast: list[Json] = []
    for position, (text, line) in enumerate(zip(case.moves, lines, strict=True)):
        pause()
        if line.move is None or line.move["type"] in BY_GAME[table.variant.game].closing_verbs:
            verdict.entries.append(_close(table, supplied))
        if line.deals:
            verdict.entries.append(_deal(table))
        if line.move is not None:
            entry = _play(table, text, line, line.move, supplied)
            verdict.entries.append(entry)
            forecast = entry.after.get("forecast", [])
            if entry.refusal:
                verdict.refused.append(position)
            if bool(entry.refusal) != line.expects_refusal:
                what = f"refused ({entry.refusal.code})" if entry.refusal else "accepted"
                verdict.failures.append(f"move {position}, {text!r}, was {what}")
    if case.settle:
        verdict.entries.append(_close(table, supplied))
    verdict.outcome = outcome(table, [event for entry in verdict.entries for event in entry.events])
    verdict.failures += differences(case.expect, verdict.outcome | {"forecast": in_brief(forecast)})
    return verdict


def settle(table: AnyTable, *, supplied: bool = False) -> list[Event]:
    """Close windows until a player has to move, or a deal is over. With `supplied`, cards are chosen too."""
    events = []
    while not table.is_between_deals and (waiting := table.waiting()):
        if waiting.kind == "window":
            events += table.close_window()
        elif supplied and (answered := answer_for_cards(table)):
            events += answered
        else:
            break
    return events


def _close(table: AnyTable, supplied: bool) -> Entry:
    events = settle(table, supplied=supplied)
    return Entry("", events, after=table.view(None)["table"])


def _deal(table: AnyTable) -> Entry:
    variant = table.variant
    if not table.is_between_deals:
        raise BadCase("the move 'deal' needs a match whose deal has ended")
    if len(table.state.seats) * variant.hand_size >= len(variant.cards()):
        raise BadCase("the deck is too small to be dealt to these seats")
    events = table.close_window()
    return Entry("", events, after=table.view(None)["table"])


def _play(table: AnyTable, text: str, line: Line, move: Move, supplied: bool) -> Entry:
    entry = Entry(text, [], line=line)
    try:
        if move["type"] == "choose":
            entry.events += _look_first(table, line.seat, move)
        if supplied and move["type"] in LAYING:
            entry.events += apply_supplied(table, line.seat, move)
        else:
            entry.events += table.apply(line.seat, move)
    except Refusal as refusal:
        entry.refusal = refusal
    entry.after = table.view(None)["table"]
    return entry


def _look_first(table: AnyTable, seat: Seat, move: Move) -> list[Event]:
    """Make the look that a choice needs, which a case may leave out.

    Without `from`, a choice is about the seat's own hand if it can be, and else about the one other.
    """
    offers = table.offers(seat)
    looks = [offer.move for offer in offers if offer.move["type"] == "look"]
    if "from" in move:
        looks = [look for look in looks if look.get("from", move["from"]) == move["from"]]
    elif any(not offer.faults(move | {"from": seat}) for offer in offers):
        looks = []
    return table.apply(seat, looks[0]) if len(looks) == 1 else []
