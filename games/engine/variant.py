"""A variant: which game, which cards, which options."""

from functools import cached_property
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, field

from games.engine.mad.blanks import NewCard, rows
from games.engine.mad.cards import Rows
from games.engine.mad.numbers import Number, with_numbers
from games.engine.mad.options import Options as MadOptions
from games.engine.mad.rules import Rules as MadRules
from games.engine.moves import CardId
from games.engine.shithead.cards import RANKS, Rank, Rules
from games.engine.shithead.options import Options as ShitheadOptions

OptionsT = TypeVar("OptionsT", bound=Struct)


class BadVariant(ValueError):
    """The variant can't be played. The message names the cause."""


class Variant(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """Plain data. `options` holds only what differs from the game's defaults until a game freezes it.

    Tables share a variant and what is worked out from it, so never change its dicts in place.
    """

    name: str
    game: Literal["mad", "shithead"]
    deck: dict[CardId, int]
    """The copies of each card."""
    min_seats: int = 2
    max_seats: int
    hand_size: int
    options: dict[str, Any] = field(default_factory=dict)
    new_cards: dict[str, NewCard] = field(default_factory=dict)
    """MAD: the cards that it adds, by kind."""
    numbers: dict[str, Number] = field(default_factory=dict)
    """MAD: the numbers that have points or an effect of their own, by face."""
    ranks: dict[CardId, Rank] = field(default_factory=dict)
    """Shithead: each rank's value and powers. One that is left out is as in `RANKS`."""
    based_on: str = ""
    """The preset that it was made from. Empty in a preset."""
    title: dict[str, str] = field(default_factory=dict)
    """By language, like `text`. Both are empty in a preset, whose words are translated with the site."""
    text: dict[str, str] = field(default_factory=dict)
    second_deck_joined: bool = False
    """`for_seats` has switched the option `second_deck` on, and nobody chose that. No file has this key."""

    def for_seats(self, seats: int) -> "Variant":
        """The variant as so many seats play it: with `second_deck` on, if that joins by itself.

        Where `second_deck_above` is set, it also joins a smaller table that one deck can't be dealt to.
        """
        chosen = self.as_chosen()
        if chosen.game != "shithead":
            return chosen
        options = chosen.shithead_rules.options
        if options.second_deck or not options.second_deck_above:
            return chosen
        is_enough = sum(self.deck.values()) >= options.cards_dealt(seats, self.hand_size)
        if is_enough and seats <= options.second_deck_above:
            return chosen
        return msgspec.structs.replace(chosen.with_options(second_deck=True), second_deck_joined=True)

    def as_chosen(self) -> "Variant":
        """The variant as it was before `for_seats`."""
        if not self.second_deck_joined:
            return self
        return msgspec.structs.replace(self.with_options(second_deck=False), second_deck_joined=False)

    def copies(self, card: CardId) -> int:
        """How many are in play: twice those of `deck` with Shithead's second deck. See `for_seats`."""
        return self.deck.get(card, 0) * (2 if self.options.get("second_deck") else 1)

    def cards(self) -> list[CardId]:
        return [card for kind in self.deck for card in [kind] * self.copies(kind)]

    @cached_property
    def mad_cards(self) -> Rows:
        return with_numbers(rows(self.new_cards), self.numbers)

    @cached_property
    def mad_rules(self) -> MadRules:
        return MadRules(self.read_options(MadOptions), self.deck, self.mad_cards)

    @cached_property
    def shithead_rules(self) -> Rules:
        return Rules(RANKS | self.ranks, self.read_options(ShitheadOptions), tuple(self.deck))

    def with_options(self, **options: Any) -> "Variant":
        return msgspec.structs.replace(self, options=self.options | options)

    def read_options(self, shape: type[OptionsT]) -> OptionsT:
        try:
            return msgspec.convert(self.options, shape)
        except msgspec.ValidationError as error:
            known = ", ".join(shape.__struct_fields__)
            raise BadVariant(f"Bad option: {error}. The options of {self.game} are: {known}.") from error
