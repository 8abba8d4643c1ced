"""What one variant's rulebook holds. Each game has a subclass, which `by_game` finds."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar

from games.engine import Json, Variant
from games.engine.moves import CardId
from games.engine.options import options_of
from games.formats.cases.format import Case
from games.learn.rulebook import examples, pairs
from games.learn.rulebook.examples import Example, cards_in
from games.learn.rulebook.pairs import Pair
from games.learn.rulebook.texts import Chapter, Paragraph, Rule
from games.text.by_game import BY_GAME
from games.text.words import Names


@dataclass(frozen=True)
class Row:
    """A written card-on-card rule, with its examples as they come out under one variant."""

    upper: str
    beneath: str
    rule: Rule
    examples: list[Example]

    @property
    def holds(self) -> bool:
        """Whether it is true of the variant, whose options can overrule it."""
        return all(example.holds for example in self.examples)


class Contents(ABC):
    """A game's texts, and what the engine says about one variant. Nothing kept depends on the language."""

    credit: str
    chapters: dict[Chapter, tuple[Paragraph | str, ...]]
    on_paper: ClassVar[dict[Chapter, tuple[Paragraph | str, ...]]] = {}
    """What comes before `chapters` in the printed rules, since no site deals there."""
    open_questions: tuple[Paragraph | str, ...]
    """What this site chose where the written rules are silent."""
    pair_verbs: tuple[str, ...]
    pairs_note: str
    has_chains = False
    mimic: CardId | None = None
    """The card that can be laid as any other."""
    situation_names: ClassVar[Mapping[str, str]] = {}
    """For what a card can be laid on besides a kind of card."""
    joining_roles: Collection[str] = ()
    """Those of a card that changes the action beneath it."""
    written_tops: Collection[str] = ()
    """What the card-on-card page has only written rules for, and no further pairs."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.options = options_of(variant)
        self.kinds = BY_GAME[variant.game].kinds(variant)
        self.examples = cache(self._examples)
        self.pairs_on = cache(self._pairs_on)

    @abstractmethod
    def opening(self, beneath: str) -> Case | None:
        """Return the moves that put this kind on top."""

    @abstractmethod
    def make_example(self, card: CardId) -> Example | None:
        """Make up an example for a card that has no case."""

    @abstractmethod
    def card_details(self, kind: str) -> Json:
        """Return what a card's page says about it: any of `text`, `options`, `layings` and `choices`."""

    @abstractmethod
    def printed_words(self, card: CardId) -> tuple[str, str]:
        """Return the card's rule for paper, which a plain card has none of, and its author's words."""

    def ladder(self) -> list[list[CardId]]:
        """Return the cards that beat each other, from low to high. Those of one step are equal."""
        return []

    @abstractmethod
    def outlook(self, table: Json, names: Names) -> list[str]:
        """Say what follows in this view of a table."""

    def kind_of(self, card: CardId) -> str:
        """Return the name of the page that the card shares with its like."""
        return card

    def picture(self, kind: str) -> CardId:
        return self.kinds[kind][0]

    def pair_text(self, pair: Pair) -> str:
        """Say what the upper card does, if it does more than to go there."""
        return ""

    def role_text(self, role: str, beneath: str) -> str:
        """Say what a card in this role does to a pending action."""
        return ""

    @cached_property
    def tops(self) -> list[str]:
        """The kinds and situations that a card can be laid on."""
        return list(self.kinds)

    @cached_property
    def rows(self) -> list[Row]:
        return []

    @cached_property
    def pairs(self) -> list[Pair]:
        return [pair for beneath in self.tops for pair in self.pairs_on(beneath)]

    def has(self, needs: str) -> bool:
        """Whether each of these words is a kind in the deck, or an option that is on. `!` negates one."""
        return all(self._has(need.removeprefix("!")) != need.startswith("!") for need in needs.split())

    def _has(self, need: str) -> bool:
        return need in self.kinds or bool(self.options.get(need))

    def copies(self, kind: str) -> int:
        return sum(map(self.variant.copies, self.kinds[kind]))

    def option_text(self, name: str) -> str:
        """Return the rule that the option makes in this variant."""
        return BY_GAME[self.variant.game].options[name].rule(self.options[name])

    def _play(self, subject: str) -> list[Example]:
        cases = examples.cases(self.variant.game).get(subject, ())
        return [examples.play(case, self.variant) for case in cases]

    def _examples(self, subject: str) -> list[Example]:
        """Return those of its cases that this variant can play, or else one made up for the card."""
        deck = self.variant.deck.keys()
        playable = [each for each in self._play(subject) if each.plays and cards_in(each.case) <= deck]
        if playable or subject not in self.kinds:
            return playable
        made_up = self.make_example(self.picture(subject))
        return [made_up] if made_up else []

    def _pairs_on(self, beneath: str) -> list[Pair]:
        if beneath == self.mimic or not (opening := self.opening(beneath)):
            return []
        kinds = {card: self.kind_of(card) for card in self.variant.deck if card != self.mimic}
        found = pairs.find(self.variant, beneath, opening, kinds, self.pair_verbs)
        return [pair for pair in found if self._can_meet(pair.upper, beneath)]

    def _can_meet(self, upper: str, beneath: str) -> bool:
        if upper not in self.kinds or beneath not in self.tops:
            return False
        copies = sum(self.variant.deck[card] for card in self.kinds[upper])
        return upper != beneath or self.mimic in self.kinds or copies > 1
