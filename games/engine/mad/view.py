"""The `table` of a view in MAD: its type, and how it is built."""

from typing import Annotated, Literal, NotRequired, TypedDict, cast

from games.engine.mad.cards import in_order
from games.engine.mad.entries import Forecast
from games.engine.mad.forecast import forecast
from games.engine.mad.legality import demand, duty
from games.engine.mad.next_seat import next_seat
from games.engine.mad.position import Position
from games.engine.mad.questions import open_asks, pool
from games.engine.mad.state import DealEnd, Laid, Link, MadState, Match
from games.engine.mad.turns import most_drawn
from games.engine.moves import Json
from games.engine.shapes import Card, Colour, Laying, MoveKeys, Next, Question, Seat, TableJson, Weekday, doc

PILE_SHOWN = 12


class MadSeat(TypedDict):
    cards: Annotated[int, doc("The number in hand.")]
    open: Annotated[list[Card] | None, doc("The hand, if it lies open.")]
    skips: Annotated[int, doc("Turns still to miss.")]
    barred: Annotated[bool, doc("From blitzing.")]
    banned: Annotated[int, doc("Rounds without specials.")]
    demands: Annotated[list[Colour], doc("Colours to make, the next first.")]
    call: NotRequired[
        Annotated[Literal["made", "owed"], doc("“MAD!”, for its one card. Owed, it can be caught.")]
    ]


_Face = Annotated[Card | None, doc("What a Ba stands for.")]
_LaidBy = Annotated[Seat | None, doc("Who laid it.")]
PileCard = TypedDict("PileCard", {"card": Card, "as": _Face, "seat": _LaidBy})


class ChainCard(PileCard):
    """A card whose action is pending. A catch is none, and has `catch!` in its place."""

    verb: Laying | Literal["catch"]
    keys: MoveKeys
    void: Annotated[bool, doc("A later card has cancelled it.")]


class Look(TypedDict):
    """What you see while you look through Na gut."""

    cards: list[Card]


class MatchJson(TypedDict):
    """A match of several deals. Points count against you."""

    target: Annotated[int, doc("The score that ends the match.")]
    deal: Annotated[int, doc("From 1.")]
    between: Annotated[bool, doc("That deal is over, and the next is dealt when the window closes.")]
    scores: dict[Seat, int]
    scored: Annotated[list[dict[Seat, int]], doc("In each deal that is over.")]
    last: Annotated[DealEnd | None, doc("The latest of those deals.")]


class MadTableJson(TableJson):
    """The table in MAD."""

    game: Literal["mad"]
    next: Next
    question: Question | None
    seats: dict[Seat, MadSeat]
    pile: Annotated[list[PileCard], doc(f"The top {PILE_SHOWN} cards, bottom first.")]
    pile_size: int
    colour: Annotated[Colour | None, doc("What the next card must match.")]
    number: Annotated[int | None, doc("What it can match instead.")]
    free: Annotated[Colour | None, doc("The colour that Wüll einer has freed.")]
    weekday: Annotated[Weekday, doc("The day that counts.")]
    spoiled: list[Card]
    chain: Annotated[list[ChainCard], doc("Oldest first.")]
    forecast: list[Forecast]
    drawn: Annotated[Card | None, doc("The card that you have just drawn and may play.")]
    look: Look | None
    call_last_card: NotRequired[Annotated[bool, doc("“MAD!” must be called at this table.")]]
    draws_on: NotRequired[Annotated[bool, doc("A `draw` now goes on until a card fits.")]]
    match: NotRequired[Annotated[MatchJson, doc("Only with the option `target_score`.")]]


def view(position: Position, common: TableJson) -> MadTableJson:
    """What everybody may know of the table."""
    state, void = position.state, position.reading.void
    table: MadTableJson = {
        "game": "mad",
        **common,  # type: ignore[typeddict-item]  # mypy fears that it holds the optional keys below.
        "next": next_seat(position),
        "question": None if state.result else _question(position, None),
        "seats": {each: _seat(state, each) for each in state.seats},
        "pile": list(map(_card, state.pile[-PILE_SHOWN:])),
        "pile_size": len(state.pile),
        "colour": state.colour,
        "number": state.pile[-1].number,
        "free": state.free,
        "weekday": state.weekday,
        "spoiled": list(position.spoiled),
        "chain": [
            {**_card(link), "verb": link.verb, "keys": cast(MoveKeys, dict(link.keys)), "void": at in void}
            for at, link in enumerate(state.chain)
        ],
        "forecast": forecast(position),
        "drawn": None,
        "look": None,
    }
    if position.options.call_last_card:
        table["call_last_card"] = True
    if most_drawn(position) > 1:
        table["draws_on"] = True
    if state.match:
        table["match"] = match_json(state.match, position.options.target_score or 0)
    return table


def match_json(match: Match, target: int) -> MatchJson:
    return {
        "target": target,
        "deal": match.deal,
        "between": match.between,
        "scores": match.scores,
        "scored": list(match.scored),
        "last": match.last,
    }


def add_own_part(position: Position, table: Json, seat: Seat) -> None:
    """Set what the seat knows besides."""
    state = position.state
    if seat == state.turn:
        table["drawn"] = state.drawn
    if state.asks and not state.result and (asks := [ask for ask in open_asks(state) if ask.seat == seat]):
        table["question"] = _question(position, seat)
        table["look"] = {"cards": pool(state, asks[0])} if asks[0].looking else None


def _card(laid: Laid | Link) -> PileCard:
    return {"card": laid.card, "as": laid.face if laid.face != laid.card else None, "seat": laid.seat or None}


def _seat(state: MadState, seat: Seat) -> MadSeat:
    shown: MadSeat = {
        "cards": len(state.hands[seat]),
        "open": in_order(state.hands[seat]) if seat in state.open else None,
        "skips": 0,
        "barred": state.is_barred(seat),
        "banned": 0,
        "demands": [],
    }
    if seat in state.calls:
        shown["call"] = state.calls[seat]
    for status in state.statuses:
        match status.seat == seat and status.kind:
            case "skip":
                shown["skips"] += status.count
            case "ban":
                shown["banned"] = max(shown["banned"], status.count)
            case "demand" if status.colour:
                shown["demands"] += [status.colour] * status.count
    return shown


def _question(position: Position, seat: Seat | None) -> Question | None:
    state = position.state
    if asks := open_asks(state):
        ask = next((each for each in asks if each.seat == seat), asks[0])
        question: Question = {"kind": ask.kind, "effect": state.steps[0].effect}
        if ask.source:
            question |= {"source": ask.source, "to": ask.to or None, "amount": ask.count}
        if ask.kind == "throw":
            question["card"] = state.odd[0] if len(state.odd) == 1 else None
        if thrown := state.steps[0].thrown:
            question |= {"thrown": dict(thrown), "round": state.steps[0].amount + 1}
        if ask.hidden and not ask.looking:
            question["seconds"] = position.options.peek_seconds
        question["several"] = len([each for each in asks if each.seat == ask.seat]) > 1
        return question
    if state.window:
        return {"kind": "last_call", "seats": list(state.last_call)} if state.last_call else None
    if bound := position.reading.bound:
        return {"kind": "factor", "colour": bound.colour}
    if owed := duty(position):
        return {"kind": "duty", "colour": owed.colour}
    if status := demand(position, state.turn):
        return {"kind": "demand", "colour": status.colour}
    return None
