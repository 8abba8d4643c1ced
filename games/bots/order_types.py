"""What a player leaves behind for while they are away, as data."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from games.engine.moves import CardId, Move, T

MAX_ANSWERS = 10


class BadOrder(ValueError):
    """Orders or moves ahead are refused. `code` is stable, and `field` names the key at fault."""

    def __init__(self, code: str, field: str) -> None:
        super().__init__(code, field)
        self.code = code
        self.field = field


def read(raw: object, shape: type[T]) -> T:
    """Convert what a player has sent, or raise `BadOrder`."""
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `$.")
        unknown = message.split("`")[1] if "unknown field" in message else ""
        raise BadOrder("bad_shape", ".".join(filter(None, (path.rstrip("`"), unknown[:40])))) from error


class AnswerOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """Answer with `card` if any of the conditions holds."""

    card: CardId
    draw: Annotated[int, Meta(ge=1, le=200)] | None = None
    """I would get at least this many cards."""
    lose_hand: bool = False
    going_out: bool = False
    """Someone else goes out, or ends the game."""


class Orders(Struct, frozen=True, forbid_unknown_fields=True):
    blitz_identical: bool = False
    accept_without_answer: bool = False
    wait_only_if_concerned: bool = False
    answers: Annotated[list[AnswerOrder], Meta(max_length=MAX_ANSWERS)] = field(default_factory=list)
    x_mal_number: CardId | None = None


USUAL = Orders(blitz_identical=True, accept_without_answer=True, wait_only_if_concerned=True)


class Ahead(Struct, frozen=True, forbid_unknown_fields=True):
    play: Move | None = None
    answer: Move | None = None
