"""Moves, and the offers that they fill in."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.api.shapes import UNSET, Card, Either, Maybe, Seat, Shape, doc
from games.engine.moves import MAX_MOVE_CARDS

Colour = Literal["red", "green", "blue", "yellow", "purple"]
Direction = Literal["clockwise", "counter"]
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Verb = Literal["play", "draw", "blitz", "defend", "pass", "look", "choose", "pickup", "gamble", "flip"]


class MoveKeys(Shape, kw_only=True):
    """What a player chooses along with a card. An offer says which of these a move needs."""

    colour: Maybe[Annotated[Colour, doc("The wish.")]] = UNSET
    target: Maybe[Annotated[Seat | list[Seat], doc("The seat that a card names. Mischt mal names two.")]] = (
        UNSET
    )
    instead: Maybe[Annotated[Seat, doc("Re-aiming Mischt mal: the seat that `target` replaces.")]] = UNSET
    direction: Maybe[Direction] = UNSET
    plain: Maybe[Annotated[Literal["yes"], doc("Lays the card without its action.")]] = UNSET
    demand: Maybe[Annotated[Colour, doc("The colour that Mach mal asks for.")]] = UNSET
    reason: Maybe[Annotated[str, doc("Why Du Arsch is laid: a player's own text.")]] = UNSET
    as_: Maybe[Annotated[Card, doc("What a Ba stands for.")]] = UNSET
    weekday: Maybe[Annotated[Weekday, doc("The day that is wished.")]] = UNSET
    lift: Maybe[Annotated[Seat, doc("The seat whose open hand is closed again.")]] = UNSET
    unspoil: Maybe[Annotated[Card, doc("The card that stops being spoiled.")]] = UNSET
    cancel: Maybe[Annotated[Card, doc("The card whose action is cancelled.")]] = UNSET
    factor: Maybe[Annotated[int, doc("The number that X-Mal multiplies by.")]] = UNSET
    throw: Maybe[Literal["rock", "paper", "scissors"]] = UNSET
    swap: Maybe[Annotated[Literal["yes", "no"], doc("After a look: whether to swap hands.")]] = UNSET
    from_: Maybe[Annotated[str, doc("Whose hand is meant, where there are several.")]] = UNSET
    slot: Maybe[Annotated[int, doc("Shithead: the face-down card to flip, from 1.")]] = UNSET


class Move(MoveKeys):
    """What a seat does. Make one by adding a value for each of an offer's `fields` to its `move`."""

    type: Verb
    cards: Maybe[Annotated[list[Card], Meta(max_length=MAX_MOVE_CARDS)]] = UNSET


class SentMove(Move, kw_only=True, forbid_unknown_fields=True):
    """A filled offer, and the moment that it answers."""

    at: Annotated[str, doc("The `at` of the view whose offer this fills."), Meta(examples=["17"])]


class OneOf(Struct):
    """Fill it with one of these."""

    one_of: list[str | int]


class PickFrom(Struct):
    """Fill it with a list of `min` to `max` of these, each at most as often as it is listed."""

    pick_from: list[str]
    min: int
    max: int


class FreeText(Struct):
    """Fill it with a string."""

    text: Annotated[int, doc("The most characters that it may have. It needs at least one.")]


class OfferField(Either):
    """What a key of a move can be filled with."""

    shapes = (OneOf, PickFrom, FreeText)


class Offer(Struct):
    """A move with open fields. Every way of filling them is legal, so a client needs no rules."""

    move: Move
    fields: Annotated[dict[str, OfferField], doc("By the key that the move still needs.")]


class Hint(Struct):
    playable: bool
    code: Annotated[str | None, doc("The problem that laying it would get.")]
    text: str


class Hints(Struct):
    """Why each of your cards can't be laid now."""

    at: str
    seq: int
    hints: Annotated[dict[str, Hint], doc("By card.")]


class MovesAhead(Struct, forbid_unknown_fields=True):
    """Filled offers of the view's `ahead`, without `at`. A key left out stays, and null withdraws it."""

    play: Maybe[Move | None] = UNSET
    answer: Maybe[Move | None] = UNSET
