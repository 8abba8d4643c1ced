"""What a player leaves behind for while they are away, as data."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from games.engine.moves import CardId, Move, T
from games.engine.shapes import MoveJson, doc, either

MAX_ANSWERS = 10
MAX_AT_ONCE = 100
MAX_RANKED = 200

PublishedMove = Annotated[Move, either("LeftMove", "A move that was left for later.", MoveJson)]
"""Its keys are checked against offers, which can say more of a fault than its type."""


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


_Cards = Annotated[list[CardId], Meta(max_length=MAX_AT_ONCE)] | None


class AtOnce(Struct, frozen=True, forbid_unknown_fields=True):
    """For each kind of window: null to be waited for, or cards without their colour, to act at once.

    The first of them that you hold and that helps is laid, unless a later one keeps somebody from going out.
    With none, you pass.
    """

    small_attack: Annotated[_Cards, doc("Any other card that hits you.")] = None
    big_attack: Annotated[_Cards, doc("You would get three cards or more, or X-Mal may make it so.")] = None
    hand: Annotated[_Cards, doc("Your hand would be swapped, mixed, purged or laid open.")] = None
    last_card: Annotated[_Cards, doc("Somebody else would go out.")] = None
    joker: Annotated[_Cards, doc("The game would end with a count.")] = None
    other: Annotated[_Cards, doc("None of these, as with Wüll einer.")] = None


class Orders(Struct, frozen=True, forbid_unknown_fields=True):
    forced_moves: Annotated[bool, doc("Makes the move on your turn if you have nothing to decide.")] = False
    at_once: AtOnce | None = None
    blitz_identical: bool = False
    catch: Annotated[bool, doc("Catches whoever has not called “MAD!”, where that must be called.")] = False
    accept_without_answer: bool = False
    wait_only_if_concerned: bool = False
    answers: Annotated[list[AnswerOrder], Meta(max_length=MAX_ANSWERS)] = field(default_factory=list)
    x_mal_number: CardId | None = None

    @property
    def tell(self) -> bool:
        """Whether they go by the hand in deciding if a window waits, so that a wait gives something away."""
        return bool(self.accept_without_answer or self.wait_only_if_concerned or self.answers)


_SHIELDS = ["verteidiger", "whys", "blitzableiter", "ach-noe", "bssss"]
USUAL = Orders(
    forced_moves=True,
    blitz_identical=True,
    at_once=AtOnce(
        small_attack=["zieh-eine", "gib-zwei", "du-nicht"],
        big_attack=["zieh-eine", "gib-zwei", "wollig", *_SHIELDS],
        hand=["tauschen", *_SHIELDS],
        last_card=["madig", "hmpf", *_SHIELDS],
        joker=["joker", "verteidiger", "ach-noe", "bssss", "madig"],
        other=[],
    ),
)


class Ahead(Struct, frozen=True, forbid_unknown_fields=True):
    play: Move | None = None
    answer: Move | None = None


_FewCards = Annotated[int, Meta(ge=1, le=20)] | None


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """What may be done on your turns while you are away."""

    cards: Annotated[
        list[PublishedMove],
        Meta(max_length=MAX_RANKED),
        doc("Filled `offers`, at most one for each card, which then holds for all its copies. Best first."),
    ] = field(default_factory=list)
    rival_cards: Annotated[_FewCards, doc("Stops if somebody else has this many cards or fewer.")] = None
    own_cards: Annotated[_FewCards, doc("Stops if you have this many cards or fewer.")] = None
    gives: Annotated[bool, doc("MAD: if you must give cards away, dead ones go, then the first.")] = False
    stuck: Annotated[
        Literal["gamble", "pickup"] | None,
        doc("Shithead, if no card fits: null stops. With no stock, `gamble` picks up."),
    ] = None
    blind: Annotated[bool, doc("Shithead: turns your blind cards.")] = False
    together: Annotated[bool, doc("Shithead: lays equal plain cards together.")] = False


Stop = Literal[
    "unranked", "choice", "stuck", "blind", "rival", "own", "stalled", "swapped", "mixed", "grown", "deal"
]
"""Why a plan leaves a turn to its player."""
