"""New cards, drawn on blanks. Each becomes a row like those of `cards`, and so takes every answer."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct, field

from games.engine.mad.cards import CARDS, Card
from games.engine.mad.effect import Hits
from games.engine.mad.vocabulary import EFFECTS
from games.engine.moves import CardId
from games.engine.shapes import SUITS, one_of

DESIGNS = {name: effect.design for name, effect in EFFECTS.items() if effect.design}
SECOND_EFFECTS = tuple(name for name, design in DESIGNS.items() if design.follows)
FIRST_EFFECTS = tuple(name for name, design in DESIGNS.items() if design.hits and name != "demand")
"""Those that a second can follow. Hmpf meets a demand at once, which would leave no victim to follow."""
EMBLEMS = (
    *("anchor", "bomb", "cactus", "crown", "ghost", "hammer", "heart", "magnet"),
    *("moon", "mushroom", "pretzel", "rocket", "skull", "snail", "sun", "tornado"),
)


class NewCard(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One kind of card that a variant adds. Its copies are in the variant's deck, under `ids`."""

    name: dict[str, str]
    """By language, like `text`."""
    text: dict[str, str] = field(default_factory=dict)
    """Its author's own words, if any. They are shown after a line that is made from its effect."""
    emblem: Annotated[str, one_of(EMBLEMS)]
    colours: list[Annotated[str, one_of(SUITS)]] = field(default_factory=list)
    """The colours in which it comes. With none it is a wild, and wishes one."""
    effect: Annotated[str, one_of(DESIGNS)]
    amount: int = 1
    hits: Hits = "target"
    """Whom it is aimed at, where its design leaves a choice."""
    then: Annotated[str, one_of(["", *SECOND_EFFECTS])] = ""
    """A second effect, which follows the victim of the first."""
    then_amount: int = 1
    blitz: bool = False
    """It can be laid out of turn."""
    defend: bool = True
    """Its victims can defend."""

    def ids(self, kind: str) -> list[CardId]:
        return [f"{colour}-{kind}" for colour in self.colours] or [kind]


def rows(new_cards: Mapping[str, NewCard]) -> Mapping[CardId, Card]:
    """Every card that a variant with these new ones knows."""
    if not new_cards:
        return CARDS
    return CARDS | {
        card: _row(kind, new, colour)
        for kind, new in new_cards.items()
        for card, colour in zip(new.ids(kind), (*new.colours,) or (None,), strict=True)
    }


def _row(kind: str, new: NewCard, colour: str | None) -> Card:
    design = DESIGNS[new.effect]
    return Card(
        kind=kind,
        new=True,
        colour=colour,
        wild=colour is None,
        wish=None if colour else "named",
        effect=new.effect,
        amount=new.amount,
        then=new.then,
        then_amount=new.then_amount,
        blitz=new.blitz,
        blitz_only=design.blitz_only,
        defensible=new.defend,
        **design.row_for(new.hits),
    )
