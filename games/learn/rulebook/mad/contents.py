"""The rulebook of a variant of MAD."""

from functools import cache, cached_property
from itertools import takewhile

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import Json, Variant
from games.engine.mad.cards import BA
from games.engine.mad.numbers import NUMBER_CARDS
from games.engine.moves import CardId
from games.formats.cases.format import Case, read_line, write_line
from games.formats.cases.trying import filled, offers_with
from games.learn.rulebook.contents import Contents, Row
from games.learn.rulebook.examples import Example, as_expected, face_of, play, role_in
from games.learn.rulebook.mad import laying, numbers
from games.learn.rulebook.mad.cards import NUMBERS, OPTIONS_ON_PAGES, PAGES, SITUATIONS
from games.learn.rulebook.mad.roles import ANSWERS, role_text
from games.learn.rulebook.mad.rows import ALSO_ON_THE_FACTOR, RULES
from games.learn.rulebook.mad.texts import CHAPTERS, ON_PAPER, OPEN_QUESTIONS, SECOND_EFFECT
from games.learn.rulebook.pairs import Pair, plain_case
from games.learn.rulebook.texts import CHOICES
from games.text.mad.cards import card_text, new_card_rule
from games.text.mad.kinds import NUMBER, kind_of
from games.text.mad.numbers import own_points, printed_rule
from games.text.table import table_with_texts
from games.text.words import Names, in_active_language, say

_ATTACK = "A play wollig target=B colour=red"


class MadContents(Contents):
    credit = _(
        "MAD's house rules are by Baschl, Weisi, Ossi, Paul and others, who wrote them from 1994 to 2007 "
        "for the card game that Parker Brothers published in 1979."
    )
    chapters = CHAPTERS
    on_paper = ON_PAPER
    open_questions = OPEN_QUESTIONS
    pair_verbs = ("blitz", "defend")
    pairs_note = _(
        "These lists are about answers out of turn, with each card laid as in its first example. "
        "For a longer chain, ask the lab."
    )
    has_chains = True
    mimic = BA
    situation_names = SITUATIONS
    joining_roles = ANSWERS
    written_tops = NUMBERS | {"last-card"}

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.row = cache(self._row)
        self.on_turn = cache(lambda kind: laying.on_turn(variant, self.picture(kind)))

    def kind_of(self, card: CardId) -> str:
        return kind_of(self.variant, card)

    def _has(self, need: str) -> bool:
        return need in self._of_its_numbers or super()._has(need)

    @cached_property
    def _of_its_numbers(self) -> set[str]:
        """The further words that a paragraph's `needs` can have."""
        facts = {
            "effect-numbers": self._effect_numbers,
            "own-points": own_points(self.variant),
            "own-numbers": self.variant.numbers,
            "further-numbers": self.variant.mad_rules.has_further_numbers,
        }
        return {need for need, holds in facts.items() if holds}

    @cached_property
    def _effect_numbers(self) -> list[str]:
        return [kind for kind in self.kinds if kind in self.variant.numbers]

    def _play(self, subject: str) -> list[Example]:
        """Leave out the cases that need a number to be plain, if it has an effect here."""
        return [example for example in super()._play(subject) if not self._has_a_number_act(example)]

    def _has_a_number_act(self, example: Example) -> bool:
        laid = (entry for entry in example.verdict.entries if role_in(entry.events) != "factor")
        return any(self.kind_of(face_of(entry)) in self._effect_numbers for entry in laid)

    def _examples(self, subject: str) -> list[Example]:
        if subject == "how-to-numbers":
            return self.examples(self._effect_numbers[-1])
        if subject in self._effect_numbers:
            return list(numbers.examples(self.variant, self.picture(subject)))
        return super()._examples(subject)

    def picture(self, kind: str) -> CardId:
        # A situation shows as the number that its example lays.
        return super().picture(kind) if kind in self.kinds else "red-5"

    @cached_property
    def tops(self) -> list[str]:
        return [*self.kinds, "last-card", *["factor"] * self.has("x-mal blitzing")]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for upper, beneath in RULES if (row := self.row(upper, beneath))]

    def row_for(self, upper: str, beneath: str) -> Row | None:
        """Return the row that covers these two, which may be written for a like card beneath."""
        if beneath == "factor" and upper in ALSO_ON_THE_FACTOR:
            return self.row(upper, "x-mal")
        return self.row(upper, NUMBER if beneath in NUMBERS else beneath)

    def opening(self, beneath: str) -> Case | None:
        return next(
            filter(None, (_up_to(self.variant, example, beneath) for example in self.examples(beneath))), None
        )

    def make_example(self, card: CardId) -> Example | None:
        """Lay the card on turn, or on an attack if that makes it more than a wish."""
        found = []
        for pile, moves in (("red-3", []), (card, []), ("red-3", [_ATTACK])):
            case = replace(plain_case(self.variant, *moves), pile=pile)
            table = play(replace(case, settle=False), self.variant).verdict.table
            offers = [(seat, each) for seat in table.state.seats for each in offers_with(table, seat, [card])]
            for seat, offer in offers[:1]:
                line = write_line(seat, filled(offer, seat))
                found.append(play(replace(case, moves=[*moves, line]), self.variant))
        acting = (each for each in found if role_in(each.laying(card).events) != "wish")
        return next(acting, found[0] if found else None)

    def card_details(self, kind: str) -> Json:
        turn, as_upper = self.on_turn(kind), [pair for pair in self.pairs if pair.upper == kind]
        keys = turn.keys.union(*(pair.keys for pair in as_upper))
        return {
            "text": gettext(self._page_text(kind)),
            "options": [self.option_text(name) for name in OPTIONS_ON_PAGES.get(kind, ())],
            "layings": laying.laying_texts(self.variant, kind, turn, as_upper, self.examples(kind)),
            "choices": [gettext(label) for key, label in CHOICES.items() if key in keys],
        }

    def _page_text(self, kind: str) -> str:
        if kind in self._effect_numbers:
            return numbers.PAGE
        if kind == "purple-7" and len(self.variant.deck.keys() & NUMBER_CARDS["7"]) > 1:
            return numbers.PURPLE_AMONG_SEVENS
        new = self.variant.new_cards.get(kind)
        return SECOND_EFFECT if new and new.then else PAGES.get(kind, "")

    def printed_words(self, card: CardId) -> tuple[str, str]:
        if new := self.variant.new_cards.get(self.kind_of(card)):
            return new_card_rule(new, in_a_match=self.has("target_score")), in_active_language(new.text)
        row = self.variant.mad_rules.cards[card]
        words = printed_rule if row.colour and not row.special else card_text
        return words(self.variant, card), ""

    def outlook(self, table: Json, names: Names) -> list[str]:
        return [entry["text"] for entry in table_with_texts(table, names)["forecast"]]

    def role_text(self, role: str, beneath: str) -> str:
        return role_text(role, beneath, pending=True)

    def pair_text(self, pair: Pair) -> str:
        row = self.row_for(pair.upper, pair.beneath)
        if row and row.holds and pair.role in row.rule.roles:
            return gettext(row.rule.text)
        text = role_text(pair.role, pair.beneath, pending=pair.pending)
        if _is_in_its_own_chain(self.variant, pair):
            return say(_("Only in a chain that its own kind began: %(what)s"), what=text)
        if pair.upper == pair.beneath and self.copies(pair.upper) == 1:
            return say(_("Only with Ba as the second one: %(what)s"), what=text)
        return text

    def _row(self, upper: str, beneath: str) -> Row | None:
        if (upper, beneath) not in RULES or not self._can_meet(upper, beneath):
            return None
        reached = [example for example in self._play(f"{upper}/{beneath}") if _reaches(example, upper)]
        return Row(upper, beneath, RULES[upper, beneath], reached) if reached else None


def _up_to(variant: Variant, example: Example, kind: str) -> Case | None:
    """Return the example up to where this kind is first on top. For a situation, that is all of it."""
    moves = []
    for entry in (entry for entry in example.verdict.entries if entry.line):
        if entry.refusal:
            return None
        moves.append(entry.text)
        if kind_of(variant, face_of(entry)) == kind:
            break
    return replace(example.case, moves=moves)


def _reaches(example: Example, upper: str) -> bool:
    """Whether the variant allows the moves that lead up to the upper card."""
    laid = example.laying(upper)
    return all(map(as_expected, takewhile(lambda entry: entry is not laid, example.verdict.entries)))


def _is_in_its_own_chain(variant: Variant, pair: Pair) -> bool:
    """Whether it defends in a chain that its kind began, as Wollig does on the Verteidiger on a Wollig."""
    first = read_line(pair.case.moves[0], pair.case.seats.split()).move or {}
    return pair.verb == "defend" and pair.beneath != pair.upper == kind_of(variant, first["cards"][0])
