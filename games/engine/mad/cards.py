"""The cards, as rows of data."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct

from games.engine.moves import CardId
from games.engine.shapes import SUITS

SPECIAL_POINTS = 5

AnsweringCard = Literal["verteidiger", "whys", "hmpf", "blitzableiter", "potz-blitz", "x-mal", "na-gut"]
DEFENCES = ("verteidiger", "whys", "hmpf")


class Card(Struct, frozen=True, kw_only=True):
    kind: str
    """The id without its colour, or `number` for a number that has no effect."""
    copies: int = 1
    """In the full deck, which lacks some numbers."""
    parker: int = 0
    """Copies in the deck of 1979."""
    colour: str | None = None
    number: int | None = None
    points: int = SPECIAL_POINTS
    special: bool = True
    wild: bool = False
    """It goes on any card."""
    effect: str = "wish"
    """The action that it starts: a key of `EFFECTS`."""
    amount: int = 1
    then: str = ""
    """A second effect, which follows the victim of the first."""
    then_amount: int = 1
    aim: Literal["nobody", "target", "pair", "next", "others", "beneath", "finisher"] = "nobody"
    answer: AnsweringCard | None = None
    """What it does to the action of another card: a key of `ANSWERS`."""
    same: Literal["counter", "pass_on", "cancel"] | None = None
    """What it does against its own kind, if not what Verteidiger does."""
    wish: Literal["named", "named_or_late", "green", "next"] | None = None
    optional: bool = False
    """An "und/oder" card: it can be laid for its wish alone."""
    blitz: bool = False
    """Its action can be started out of turn."""
    blitz_only: bool = False
    """It has its action only out of turn. On turn it is a wish."""
    never_played: bool = False
    day: str | None = None
    """The only weekday on which it can be played."""
    new: bool = False
    """A variant has added it, or given it its effect."""
    defensible: bool = True

    @property
    def effects(self) -> tuple[str, ...]:
        return (self.effect, self.then) if self.then else (self.effect,)


Rows = Mapping[CardId, Card]


def _number(colour: str | None, number: int | None, points: int, **more: Any) -> Card:
    return Card(
        kind="number", colour=colour, number=number, points=points, special=False, effect="number", **more
    )


def _suited_number(colour: str, value: int) -> Card:
    """Only variants have the numbers below 1 and above 6."""
    boxed = 2 if 1 <= value <= 6 else 0
    return _number(colour, value, value, copies=2 * boxed, parker=boxed)


_COLOURED: dict[str, dict[str, Any]] = {
    "welche-seite": {"copies": 4, "parker": 2, "effect": "direction"},
    "zieh-eine": {"copies": 2, "parker": 1, "effect": "draw", "aim": "next", "same": "pass_on"},
    "gib-zwei": {"copies": 2, "parker": 1, "effect": "give", "amount": 2, "aim": "target", "same": "cancel"},
    "du-nicht": {"effect": "skip", "aim": "next", "same": "pass_on"},
}
_PARKER_WILDS: dict[str, dict[str, Any]] = {
    "zu-toll": {"parker": 4},
    "wollig": {"parker": 3, "effect": "draw", "amount": 3, "aim": "target", "same": "counter"},
    "tauschen": {"parker": 2, "effect": "swap", "aim": "target", "optional": True, "wish": "named_or_late"},
    "verteidiger": {"parker": 2, "answer": "verteidiger", "optional": True},
    "joker": {"parker": 1, "effect": "end", "optional": True},
}
_OUT_OF_TURN = {"blitz": True, "blitz_only": True, "optional": True}
_HOUSE_WILDS: dict[str, dict[str, Any]] = {
    "mib": {"blitz": True},
    "wuell-einer": {"effect": "free"},
    "hosen-runter": {"effect": "open", "aim": "target"},
    "madig": {"effect": "revive", "amount": 3, "aim": "finisher", "same": "cancel", **_OUT_OF_TURN},
    "du-arsch": {"effect": "purge", "aim": "target", "blitz": True},
    "och": {"effect": "collect", "aim": "target"},
    "x-trem": {"effect": "rotate", "optional": True},
    "geht-eine": {"effect": "steal", "optional": True},
    "mischt-mal": {"effect": "mix", "aim": "pair", "optional": True},
    "geht-gar-nicht": {"effect": "spoil", "aim": "beneath", "blitz": True, "optional": True},
    "dummer-fehler": {"effect": "ban", "aim": "target", "optional": True},
    "antijoker": {"effect": "end", "optional": True},
    "mach-mal": {"effect": "demand", "aim": "target"},
    "schpock": {"effect": "take", "aim": "beneath", "blitz": True},
    "ach-noe": {"effect": "undo", "blitz": True, "optional": True},
    "blitzableiter": {"answer": "blitzableiter", "optional": True},
    "potz-blitz": {"answer": "potz-blitz", "never_played": True},
    "x-mal": {"answer": "x-mal", "optional": True},
    "na-gut": {"answer": "na-gut", "optional": True},
    "whys": {"answer": "whys", "wish": "next"},
    "hmpf": {"answer": "hmpf", "optional": True},
    "bssss": {"effect": "recall", "aim": "beneath", "wish": "green", **_OUT_OF_TURN},
    "ba": {"optional": True},
}
HOUSE_WILDS = tuple(_HOUSE_WILDS)

CARDS: dict[CardId, Card] = {
    **{
        f"{colour}-{name}": card
        for colour in SUITS
        for name, card in (
            *((str(value), _suited_number(colour, value)) for value in range(10)),
            *((kind, Card(kind=kind, colour=colour, **row)) for kind, row in _COLOURED.items()),
        )
    },
    "purple-7": _number("purple", 7, 7),
    "murks-3": _number(None, 3, 3, day="friday"),
    "666": _number(None, None, 18, never_played=True),
    **{
        kind: Card(kind=kind, wild=True, copies=2 * row.get("parker", 0) or 1, **{"wish": "named", **row})
        for kind, row in (_PARKER_WILDS | _HOUSE_WILDS).items()
    },
}


class _Order(dict[CardId, tuple[int, str]]):
    def __missing__(self, card: CardId) -> tuple[int, str]:
        """Sort a new card after the others of its colour, or after the wilds."""
        colour = card.partition("-")[0]
        return (self[f"{colour}-du-nicht"][0] if colour in SUITS else len(self)), card


_ORDER = _Order({card: (position, "") for position, card in enumerate(CARDS)})

BA = "ba"
ZU_TOLL = "zu-toll"
BEAST = "666"
JOKER = "joker"
ANTIJOKER = "antijoker"
SPOILED_DAY = "monday"
CATCH = "catch!"
"""Stands where a card would, for the penalty of a seat that is caught. No card can have this id."""


def in_order(cards: Iterable[CardId]) -> list[CardId]:
    return sorted(cards, key=_ORDER.__getitem__)


def points(cards: Iterable[CardId], rows: Rows) -> int:
    """What the cards count in the variant that has these rows."""
    return sum(rows[card].points if card in rows else SPECIAL_POINTS for card in cards)


def is_special(card: CardId, spoiled: Container[CardId], rows: Rows = CARDS) -> bool:
    """Whether a card counts as special. A spoiled one does only while it can still wish a colour."""
    return rows[card].special and (card not in spoiled or (rows[card].wild and card != ZU_TOLL))


def opens_a_game(card: CardId) -> bool:
    """Whether it is a number in one of the four colours, with or without an effect."""
    return card in CARDS and CARDS[card].kind == "number" and CARDS[card].colour in SUITS
