"""The `table` of a view in Shithead: its type, and how it is built."""

from typing import Annotated, Literal, NotRequired, TypedDict

from games.engine.shapes import Card, Next, Question, Seat, TableJson, doc
from games.engine.shithead.cards import Rules, to_beat
from games.engine.shithead.options import TABLE_CARDS
from games.engine.shithead.state import ShitheadState


class ShitheadSeat(TypedDict):
    cards: Annotated[int, doc("The number in hand.")]
    up: Annotated[list[Card], doc("The face-up cards.")]
    down: Annotated[list[int], doc("The slots that still hold a face-down card, from 1.")]
    open: NotRequired[Annotated[list[Card], doc("The hand. Only in positions for `all`.")]]
    blind: NotRequired[Annotated[list[Card], doc("The cards in `down`. Only in positions for `all`.")]]


class ToBeat(TypedDict):
    card: Card
    lower: Annotated[bool, doc("The next card must go lower, not higher.")]
    strict: NotRequired[Annotated[bool, doc("An equal card won't do.")]]
    pickup: NotRequired[Annotated[bool, doc("The pile must be taken, unless a card passes that on.")]]


class _OfVariants(TypedDict, total=False):
    faces: Annotated[list[Card], doc("With a wild in the pile: what each card counts as.")]
    slots: Annotated[int, doc("How many cards each seat was dealt face down, unless 3.")]
    no_gambling: Annotated[bool, doc("The rules have none.")]


class ShitheadTableJson(TableJson, _OfVariants):
    """The table in Shithead."""

    game: Literal["shithead"]
    next: Next
    question: Question | None
    seats: dict[Seat, ShitheadSeat]
    pile: Annotated[list[Card], doc("From bottom to top.")]
    to_beat: Annotated[ToBeat | None, doc("Null if anything goes.")]
    chosen: Annotated[list[Card], doc("Your own face-up cards, until all have chosen.")]


def view(state: ShitheadState, rules: Rules, common: TableJson) -> ShitheadTableJson:
    """What everybody may know of the table."""
    return {
        "game": "shithead",
        **common,
        "next": _next_seat(state, rules),
        "question": None if state.chosen is None or state.result else {"kind": "face_up"},
        "pile": list(state.pile),
        "to_beat": _to_beat(state, rules),
        "chosen": [],
        "seats": {
            seat: {"cards": len(state.hands[seat]), "up": list(state.up[seat]), "down": state.slots(seat)}
            for seat in state.seats
        },
        **_of_variants(state, rules),
    }


def _of_variants(state: ShitheadState, rules: Rules) -> _OfVariants:
    table: _OfVariants = {}
    if state.named:
        table["faces"] = list(state.named)
    if rules.options.table_cards != TABLE_CARDS:
        table["slots"] = rules.options.table_cards
    if not rules.options.gambling:
        table["no_gambling"] = True
    return table


def _next_seat(state: ShitheadState, rules: Rules) -> Seat | None:
    if state.result:
        return None
    if state.chosen is not None:
        return None if rules.options.starts == "lowest" else state.turn
    return state.turn if state.window else state.next_in(state.turn)


def _to_beat(state: ShitheadState, rules: Rules) -> ToBeat | None:
    card = to_beat(state.faces, rules)
    if card is None:
        return None
    shown: ToBeat = {"card": card, "lower": rules.ranks[card].lower}
    if shown["lower"] and rules.options.strict_lower:
        shown["strict"] = True
    if rules.ranks[card].pickup:
        shown["pickup"] = True
    return shown
