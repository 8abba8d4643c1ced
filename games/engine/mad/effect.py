"""What makes an effect: the answers that it takes, how a card starts it, and its steps."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct, field

from games.engine.mad.cards import Card
from games.engine.mad.state import Ask, MadState, Share, Step
from games.engine.mad.uses import Use
from games.engine.moves import Seat

if TYPE_CHECKING:
    from games.engine.mad.action import Action
    from games.engine.mad.entries import Forecast
    from games.engine.mad.position import Position
    from games.engine.mad.sizes import Count, Sizes

Hits = Literal["target", "next", "others"]
ANYBODY: tuple[Hits, ...] = ("target", "next", "others")
ONE_SEAT: tuple[Hits, ...] = ("target", "next")


class Design(Struct, frozen=True, kw_only=True):
    """What a new card with one effect can be like."""

    hits: tuple[Hits, ...] = ()
    """Empty where the effect itself says whom it concerns."""
    most: int = 1
    """The highest amount."""
    wild_only: bool = False
    blitz_only: bool = False
    """It has its effect only out of turn."""
    follows: bool = False
    """It can be a card's second effect, since it needs nothing but a victim."""
    row: dict[str, Any] = field(default_factory=dict)
    """What its row of `Card` needs besides."""

    def row_for(self, hits: Hits) -> dict[str, Any]:
        """The same, with the chosen victims if the effect leaves that choice."""
        return ({"aim": hits} if self.hits else {}) | self.row


class StepRule(Struct, frozen=True, kw_only=True):
    """How one kind of step is taken, and how it is foreseen from public facts."""

    run: "Callable[[Position, Step, list[Ask]], None]"
    ask: "Callable[[Position, Step], list[Ask]] | None" = None
    """The choices that `run` needs."""
    measure: "Callable[[Sizes, Step], list[Count]] | None" = None
    """Change the sizes as `run` would. Return the cards moved, for each share or each hand that gives."""
    foretell: "Callable[[Position, Sizes, Step, list[Count]], list[Forecast]] | None" = None
    """Its entries in the forecast, if not one for each victim."""
    from_pile: bool = False
    """It takes cards from under its own, so a refill must leave them."""


class Effect(Struct, frozen=True, kw_only=True):
    """Answers read these fields, never a card's name. So a variant's new card takes every answer."""

    verteidiger: Literal["reflect", "cancel"] | None = None
    whys: Literal["forward", "leave"] | None = None
    """It goes to the next seat, or an option lets Whys's player stay out of it."""
    hmpf: bool = False
    blitzableiter: Literal["redirect", "hand_over", "send", "rewish"] | None = None
    """It names a new victim, who takes the card, who goes on, or a new wish."""
    potz_blitz: Literal["more", "another", "raise", "extend"] | None = None
    """It adds a point, a victim, one to the number, or a second wish."""
    x_mal: bool = False
    na_gut: Literal["cards", "direction", "demand", "nothing"] | None = None
    """What its player gets to choose."""
    shows: "Callable[[MadState, Action, Share], list[Seat]] | None" = None
    """Whose hands Na gut's player sees."""

    self_aim: bool = False
    """A seat may name itself as the victim."""
    everybody: bool = False
    """It hits every seat but the attacker."""
    refills: bool = False
    """It can bring cards into its own player's hand. A number that is a last card is spared that."""
    voids: bool = False
    """The cards beneath it count as not laid."""
    quiet: bool = False
    """It hits nobody and moves no card, so that a late blitz can still answer it."""

    start: "Callable[[Position, Seat, Card], list[Use]] | None" = None
    """The ways to start it, if the card's `aim` doesn't settle them."""
    start_as_blitz: "Callable[[Position, Seat, Card], list[Use]] | None" = None
    """The ways to start it out of turn, if they are others."""
    plan: "Callable[[Position, Action, Step, list[Share]], list[Step]]"
    """Make the steps of an action out of a bare one, and the shares that the answers have left."""
    steps: Mapping[str, StepRule] = {}
    """By a step's `effect`. Stored games hold these names, so none may change."""
    design: Design | None = None
    """None if no new card can have it."""

    @property
    def defences(self) -> list[str]:
        """The cards with which its victim can always answer."""
        takes = {"verteidiger": self.verteidiger, "whys": self.whys == "forward", "hmpf": self.hmpf}
        return [card for card, taken in takes.items() if taken]


quiet_effect = partial(Effect, blitzableiter="send", x_mal=True, quiet=True)
"""What an effect takes that hits nobody."""
effect_on_cards = partial(Effect, verteidiger="cancel", potz_blitz="more", x_mal=True, na_gut="cards")
"""What most effects take that move cards."""
attack = partial(effect_on_cards, verteidiger="reflect", whys="forward", hmpf=True, blitzableiter="redirect")
"""What most effects take that have a victim."""
