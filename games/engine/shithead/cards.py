"""The ranks, their powers, and what may be laid on a pile."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from games.engine.moves import CardId
from games.engine.shithead.options import Options

BURNING_ROW = 4
POWERS = (
    "always",
    "reset",
    "burns",
    "again",
    "invisible",
    "lower",
    "skip",
    "reverse",
    "pickup",
    "mirror",
    "wild",
)


class Rank(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A rank's place in the order, and its powers (S8)."""

    value: int = 0
    """A card goes on one of the same value or a lower one."""
    lower: bool = False
    """The next card must go lower."""
    again: bool = False
    """Its player lays another card."""
    burns: bool = False
    """The pile leaves the game, and its player starts a new one."""
    invisible: bool = False
    """The card beneath is still the one to beat."""
    always: bool = False
    """It goes on any card."""
    reset: bool = False
    """Any card goes on it."""
    skip: bool = False
    """One seat misses its turn for each card laid."""
    reverse: bool = False
    """The direction of play turns round."""
    pickup: bool = False
    """The next seat takes the pile, unless it passes that on."""
    mirror: bool = False
    """It has the value and the powers of the card beneath."""
    wild: bool = False
    """It is laid as any other rank of the deck."""

    @property
    def powers(self) -> list[str]:
        return [power for power in POWERS if getattr(self, power)]

    @property
    def special(self) -> bool:
        return bool(self.powers)

    @property
    def trump(self) -> bool:
        """Whether it fits whatever its value, and so is worth keeping."""
        return self.always or self.wild

    @property
    def passes_pickup_on(self) -> bool:
        return self.pickup or self.mirror or self.invisible


RANKS: dict[CardId, Rank] = {
    **{str(value): Rank(value, lower=value == 4) for value in range(1, 11)},
    **{card: Rank(value) for value, card in enumerate(("jack", "queen", "king", "ace"), 11)},
    "invisible": Rank(15, always=True, invisible=True),
    "and": Rank(16, always=True, reset=True, again=True),
    "star": Rank(17, always=True, burns=True),
    "joker": Rank(18, always=True, invisible=True, reverse=True),
}
"""Every rank, as it is where a variant doesn't say. Stored games rely on these, so they must not change."""
ORDER = {card: position for position, card in enumerate(RANKS)}


class Rules(Struct, frozen=True, dict=True):
    """What decides whether a card fits."""

    ranks: Mapping[CardId, Rank]
    options: Options
    deck: tuple[CardId, ...]

    def height(self, card: CardId) -> tuple[bool, int, int]:
        """Sort cards from the lowest to the highest, with those that always fit on top."""
        return self.ranks[card].trump, self.ranks[card].value, ORDER[card]

    @cached_property
    def place(self) -> Mapping[CardId, int]:
        """Each card's place when all are sorted by height."""
        return {card: place for place, card in enumerate(sorted(self.ranks, key=self.height))}

    @cached_property
    def wilds(self) -> frozenset[CardId]:
        return frozenset(card for card, rank in self.ranks.items() if rank.wild)

    @cached_property
    def mixes(self) -> bool:
        """Whether unequal cards can go together."""
        return self.options.runs or bool(self.wilds)

    @cached_property
    def nameable(self) -> list[CardId]:
        """What a wild can be laid as, from the lowest to the highest."""
        return in_order(set(self.deck) - self.wilds, self)

    @cached_property
    def next_in_run(self) -> Mapping[CardId, CardId]:
        """The rank that is one higher, for each that has one. Trumps stand outside the order."""
        ranks = self.ranks
        by_value = {ranks[card].value: card for card in self.deck if not ranks[card].trump}
        return {card: by_value[value + 1] for value, card in by_value.items() if value + 1 in by_value}

    @cached_property
    def fitting(self) -> Mapping[CardId | None, frozenset[CardId]]:
        """The cards that go on each card to beat."""
        return {
            beneath: frozenset(card for card in self.ranks if fits(card, beneath, self))
            for beneath in (None, *self.ranks)
        }


def in_order(cards: Iterable[CardId], rules: Rules) -> list[CardId]:
    return sorted(cards, key=rules.place.__getitem__)


def to_beat(pile: list[CardId], rules: Rules) -> CardId | None:
    """The card that the next one is measured against, seen through invisible cards (S3, S4) and mirrors.

    Here and below, a pile has each wild as the rank that it was laid as.
    """
    for card in reversed(pile):
        rank = rules.ranks[card]
        if not (rank.invisible or rank.mirror):
            return None if rank.reset or rank.burns or rank.wild else card
    return None


def fits(card: CardId, beneath: CardId | None, rules: Rules) -> bool:
    if beneath is None:
        return True
    rank, bar, options = rules.ranks[card], rules.ranks[beneath], rules.options
    if rank.wild:
        return any(fits(named, beneath, rules) for named in rules.nameable)
    if bar.pickup:
        return rank.passes_pickup_on
    if not bar.lower:
        return rank.always or rank.value >= bar.value
    if rank.always and (options.burn_beats_lower or not rank.burns):
        return True
    return rank.value < bar.value if options.strict_lower else rank.value <= bar.value


def row(pile: list[CardId], card: CardId, rules: Rules) -> int:
    """How many of `card` lie in a row on top, seen through mirrors and, as a rule, invisible cards (S5)."""
    length = 0
    for laid in reversed(pile):
        rank = rules.ranks[laid]
        if laid == card:
            length += 1
        elif not rank.mirror and (rules.options.invisible_breaks_row or not rank.invisible):
            break
    return length


def effect(pile: list[CardId], copies: int, rules: Rules) -> tuple[Rank, bool, bool]:
    """What so many equal cards do, which have just been laid on top of the pile.

    That is the rank whose powers they have, whether the pile burns, and whether the direction turns round.
    """
    card = pile[-1]
    own = rank = rules.ranks[card]
    if own.mirror:
        beneath = (rules.ranks[each] for each in reversed(pile))
        rank = next((each for each in beneath if not each.mirror), own)
    burns = rank.burns or (pile.count(card) >= BURNING_ROW and row(pile, card, rules) >= BURNING_ROW)
    reverses = (own.reverse or rank.reverse) and not (rules.options.reverses_cancel and copies % 2 == 0)
    return rank, burns, reverses


def forcing(pile: list[CardId], rules: Rules) -> int:
    """How many cards on top force a pick-up or have passed it on. They leave the game when it happens."""
    count = 0
    for depth, card in enumerate(reversed(pile), 1):
        rank = rules.ranks[card]
        if not rank.passes_pickup_on:
            break
        if rank.pickup:
            count = depth
    return count
