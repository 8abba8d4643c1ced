"""All that the engine says about one variant, worked out when it is first asked for. It holds no words."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import takewhile

import msgspec

from games.engine import PRESETS, Variant
from games.engine.mad.cards import BA
from games.formats.cases.format import Case
from games.learn.rulebook import examples, pairs
from games.learn.rulebook.deck import NUMBER, Deck, is_number, options_of
from games.learn.rulebook.examples import Example, as_expected
from games.learn.rulebook.pairs import OnTurn, Pair
from games.learn.rulebook.texts.rows import ALSO_ON_THE_FACTOR, RULES
from games.learn.rulebook.texts.rows.rule import Rule


@dataclass(frozen=True)
class Row:
    upper: str
    beneath: str
    rule: Rule
    examples: list[Example]

    @property
    def holds(self) -> bool:
        """False where the variant's options overrule it."""
        return all(example.holds for example in self.examples)


class Book:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.kinds = Deck(variant).kinds
        self.options = options_of(variant)
        self.row = cache(self._row)
        self.examples = cache(self._examples)
        self.on_turn = cache(self._on_turn)
        self.answers = cache(self._answers)

    def has(self, needs: str) -> bool:
        """Whether each of these words is a kind in the deck, or an option that is on."""
        return all(need in self.kinds or self.options.get(need) for need in needs.split())

    @cached_property
    def tops(self) -> list[str]:
        """The kinds and situations that a card can be laid on."""
        situations = ["last-card"] * (self.variant.game == "mad") + ["factor"] * self.has("x-mal blitzing")
        return [*self.kinds, *situations]

    @cached_property
    def pairs(self) -> list[Pair]:
        return [pair for beneath in self.tops for pair in self.answers(beneath)]

    @cached_property
    def rows(self) -> list[Row]:
        rows = (self.row(upper, beneath) for upper, beneath in RULES)
        return [row for row in rows if row]

    def row_for(self, upper: str, beneath: str) -> Row | None:
        if beneath == "factor" and upper in ALSO_ON_THE_FACTOR:
            return self.row(upper, "x-mal")
        return self.row(upper, NUMBER if is_number(beneath) else beneath)

    def is_as_written(self, subject: str) -> bool:
        """Whether it has cases, and all come out under this variant as they expect."""
        played = self._played(subject)
        return bool(played) and all(example.holds for example in played)

    def lead(self, beneath: str) -> Case | None:
        """The moves that put this kind on top."""
        if self.variant.game == "shithead":
            return pairs.blank(self.variant, f"A play {beneath}")
        leads = (pairs.lead_in(example, beneath) for example in self.examples(beneath))
        return next(filter(None, leads), None)

    def _played(self, subject: str) -> list[Example]:
        cases = examples.cases().get(subject, ())
        return [
            examples.play(case, self.variant)
            for case in cases
            if PRESETS[case.variant].game == self.variant.game
        ]

    def _examples(self, subject: str) -> list[Example]:
        """Those of its cases that this variant can play, or else one made up for the card."""
        deck = self.variant.deck.keys()
        worked = [each for each in self._played(subject) if each.plays and each.cards <= deck]
        if worked or subject not in self.kinds:
            return worked
        card = self.kinds[subject][0]
        if self.variant.game == "shithead":
            return [pairs.rank_example(self.variant, card, self.answers(subject))]
        own = pairs.own_example(self.variant, card)
        return [own] if own else []

    def _answers(self, beneath: str) -> list[Pair]:
        lead = self.lead(beneath) if beneath != BA else None
        found = pairs.answers(self.variant, beneath, lead) if lead else []
        return [pair for pair in found if self._can_meet(pair.upper, beneath)]

    def _on_turn(self, kind: str) -> OnTurn:
        return pairs.on_turn(self.variant, self.kinds[kind][0])

    def _can_meet(self, upper: str, beneath: str) -> bool:
        if upper not in self.kinds or beneath not in self.tops:
            return False
        return (
            upper != beneath
            or BA in self.kinds
            or sum(map(self.variant.deck.__getitem__, self.kinds[upper])) > 1
        )

    def _row(self, upper: str, beneath: str) -> Row | None:
        if (upper, beneath) not in RULES or not self._can_meet(upper, beneath):
            return None
        reached = [example for example in self._played(f"{upper}/{beneath}") if _reaches(example, upper)]
        return Row(upper, beneath, RULES[upper, beneath], reached) if reached else None


def _reaches(example: Example, upper: str) -> bool:
    """Whether the variant allows the moves that lead up to the upper card."""
    laying = example.laying(upper)
    return all(map(as_expected, takewhile(lambda entry: entry is not laying, example.verdict.entries)))


def book_of(variant: Variant) -> Book:
    """Kept between requests, by the variant's content."""
    return _kept(msgspec.json.encode(variant))


@lru_cache(maxsize=16)
def _kept(definition: bytes) -> Book:
    return Book(msgspec.json.decode(definition, type=Variant))
