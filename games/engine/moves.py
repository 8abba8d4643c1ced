"""Moves, the offers that they fill in, and refusals. An offer's types are published, as in `shapes`."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Protocol, TypedDict, TypeVar, cast, get_args, get_origin, get_type_hints

from msgspec import Struct, to_builtins

from games.engine.shapes import MAX_MOVE_CARDS, VERBS, MoveJson, doc, either

Seat = str
CardId = str
Json = dict[str, Any]
Move = Json
"""A move as in the API: `{"type": "play", "cards": ["wollig"], "target": "B", "colour": "blue"}`."""

SEATS = tuple("ABCDEFGHIJ")

T = TypeVar("T")


class Refusal(Exception):
    """The rules don't allow a move. Nothing has changed.

    `code` is stable, and `details` fill the sentence that `games.text` has for it. Neither depends
    on a card that the refused seat can't see.
    """

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


class Malformed(Refusal):
    """What was sent is no move in any position."""


class Dice(Protocol):
    """A source of chance, such as `random.Random`."""

    def randrange(self, stop: int, /) -> int: ...


def any_of(dice: Dice, choices: Sequence[T]) -> T:
    return choices[dice.randrange(len(choices))]


def holds(hand: Sequence[str], cards: Sequence[str]) -> bool:
    """Whether `hand` has each of `cards` at least as often as it is named."""
    if len(cards) == 1:
        return cards[0] in hand
    return all(hand.count(card) >= cards.count(card) for card in set(cards))


class OneOf(Struct, frozen=True):
    """Fill it with one of these."""

    one_of: Sequence[str | int]

    def takes(self, value: object) -> bool:
        return type(value) in (str, int) and value in self.one_of

    def sample(self, dice: Dice) -> object:
        return any_of(dice, self.one_of)


class PickFrom(Struct, frozen=True):
    """Fill it with a list of `min` to `max` of these, each at most as often as it is listed."""

    pick_from: Sequence[str]
    min: int
    max: int

    def takes(self, value: object) -> bool:
        return isinstance(value, list) and self.min <= len(value) <= self.max and holds(self.pick_from, value)

    def sample(self, dice: Dice) -> object:
        pool = list(self.pick_from)
        count = self.min + dice.randrange(self.max - self.min + 1)
        return [pool.pop(dice.randrange(len(pool))) for _ in range(count)]


class FreeText(Struct, frozen=True):
    """Fill it with a string."""

    text: Annotated[int, doc("The most characters that it may have. It needs at least one.")]

    def takes(self, value: object) -> bool:
        return isinstance(value, str) and 0 < len(value) <= self.text

    def sample(self, dice: Dice) -> object:
        return "!"


Field = OneOf | PickFrom | FreeText
Fields = Mapping[str, Field]
_Field = Annotated[Any, either("OfferField", "What a key of a move can be filled with.", *get_args(Field))]


class OfferJson(TypedDict):
    """A move with open fields. Every way of filling them is legal, so a client needs no rules."""

    move: MoveJson
    fields: Annotated[dict[str, _Field], doc("By the key that the move still needs.")]


class Offer(Struct, frozen=True, gc=False):
    """A move with open fields. Every way of filling them is legal."""

    move: Move
    fields: Fields = {}

    def sample(self, dice: Dice) -> Move:
        move = self.move.copy()
        for key in self.fields:
            move[key] = self.fields[key].sample(dice)
        return move

    def as_json(self) -> OfferJson:
        return cast(OfferJson, to_builtins(self))

    def takes(self, move: Move) -> bool:
        """Whether `move` is a filling of this offer."""
        fixed = move.copy()
        for key, field in self.fields.items():
            if not field.takes(fixed.pop(key, None)):
                return False
        return fixed == self.move

    def cards(self) -> Sequence[CardId]:
        """The cards that it names, or lets a seat choose from."""
        choice = self.fields.get("cards")
        named: Sequence[CardId] = self.move.get("cards", ())
        return choice.pick_from if isinstance(choice, PickFrom) else named

    def faults(self, move: Move) -> list[Refusal]:
        """Why `move` isn't a filling of this offer; empty if it is one."""
        keys = (*self.move, *self.fields)
        found = [Refusal("unexpected_key", key=key) for key in move if key not in keys]
        for key in keys:
            field = self.fields.get(key)
            if key not in move:
                found.append(Refusal("missing_key", key=key))
            elif not (field.takes(move[key]) if field else move[key] == self.move[key]):
                found.append(Refusal("bad_value", key=key))
        return found


def bare(verb: str) -> Offer:
    return Offer({"type": verb})


def match(offers: Sequence[Offer], move: Move) -> int:
    """The index of the offer that `move` fills, or a refusal that names the fault in the nearest one."""
    for index, offer in enumerate(offers):
        if offer.takes(move):
            return index
    if not offers:
        raise Refusal("not_now", verb=move["type"])
    raise min((offer.faults(move) for offer in offers), key=_distance)[0]


def _distance(faults: list[Refusal]) -> tuple[int, int]:
    """How far a move is from an offer. One that takes all its keys is nearer than any that doesn't."""
    return sum(fault.code == "unexpected_key" for fault in faults), len(faults)


def _json_types(hint: Any) -> tuple[type, ...]:
    """`(str, list)` for `str | list[str]`."""
    members = [hint] if get_origin(hint) in (None, list) else get_args(hint)
    return tuple(get_origin(member) or member for member in members)


_KEY_TYPES = {key: _json_types(hint) for key, hint in get_type_hints(MoveJson).items()}
INTEGER_KEYS = tuple(key for key, types in _KEY_TYPES.items() if types == (int,))
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
"""JSON can spell NUL and half a surrogate pair, which no database column or UTF-8 stream takes."""


def check_shape(move: object) -> Move:
    """Return `move` if it has the form of a move, whatever the position. Otherwise raise `Malformed`."""
    if not isinstance(move, dict):
        raise Malformed("not_a_move")
    verb = move.get("type")
    if type(verb) is not str or verb not in VERBS:
        raise Malformed("unknown_type", types=sorted(VERBS))
    for key, value in move.items():
        if key == "type":
            continue
        if key not in _KEY_TYPES:
            raise Malformed("unknown_key", key=ascii(key)[1:-1][:40])
        kind = type(value)
        if kind not in _KEY_TYPES[key] or (kind is list and len(value) > MAX_MOVE_CARDS):
            raise Malformed("bad_type", key=key)
        for text in value if kind is list else [value] if kind is str else ():
            if type(text) is not str or (not text.isprintable() and _UNSTORABLE.search(text)):
                raise Malformed("bad_type", key=key)
    return move
