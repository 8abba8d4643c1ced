"""The rulebook of a variant of Shithead."""

from itertools import islice

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import PRESETS, Json
from games.engine.moves import CardId
from games.formats.cases.format import Case
from games.learn.rulebook.contents import Contents
from games.learn.rulebook.examples import Example, cases, play
from games.learn.rulebook.pairs import last_seat, plain_case
from games.learn.rulebook.shithead.showcases import SHOWCASES, Showcase, beating
from games.learn.rulebook.shithead.texts import CHAPTERS, OPEN_QUESTIONS, PAGES
from games.text.shithead import changed_kinds, powers, short_text, steps, to_beat_text
from games.text.words import Names

_OPTIONS_ON_POWERS = ("strict_lower", "burn_beats_lower", "invisible_breaks_row", "no_special_finish")
_NEIGHBOURS = str.maketrans("BD", "DB")


class ShitheadContents(Contents):
    credit = _("Shithead is a traditional game.")
    chapters = CHAPTERS
    open_questions = OPEN_QUESTIONS
    pair_verbs = ("play", "blitz")
    pairs_note = _("These lists are for a pile of one card.")

    def opening(self, beneath: str) -> Case | None:
        """A wild never lies on top as itself."""
        wild = beneath in self.variant.shithead_rules.wilds
        return None if wild else plain_case(self.variant, f"A play {beneath}")

    def make_example(self, card: CardId) -> Example | None:
        """Lay the card, then try one that doesn't go on it, and lay one that does."""
        if not (opening := self.opening(card)):
            return next(iter(self._play("how-to-wild")), None)
        pairs = self.pairs_on(card)
        case = pairs[0].case if pairs else opening
        misfits = [each for each in self.variant.deck if each not in {pair.upper for pair in pairs}]
        tries = [f"!{last_seat(case)} play {each}" for each in misfits[-1:]]
        return play(replace(case, moves=[case.moves[0], *tries, *case.moves[1:]], settle=True), self.variant)

    def card_details(self, kind: str) -> Json:
        return {"text": gettext(PAGES[kind])} if kind in PAGES and self._plays_as_written(kind) else {}

    def printed_words(self, card: CardId) -> tuple[str, str]:
        return short_text(self.variant, card) if self.variant.shithead_rules.ranks[card].special else "", ""

    def ladder(self) -> list[list[CardId]]:
        return steps(self.variant)

    def outlook(self, table: Json, names: Names) -> list[str]:
        return [to_beat_text(table, names)] if table["phase"] in ("turn", "window") else []

    def _has(self, need: str) -> bool:
        """A power is there if a rank of the deck has it."""
        return super()._has(need) or need in powers(self.variant)

    def _play(self, subject: str) -> list[Example]:
        if subject in SHOWCASES:
            return self._showcase(SHOWCASES[subject])
        written = cases(self.variant.game).get(subject, ())
        clockwise = self.options["direction"] == "clockwise"
        played = [play(_the_other_way(case) if clockwise else case, self.variant) for case in written]
        return self._showcase(beating) if subject == "how-to-beat" and not played[0].holds else played

    def _showcase(self, showcase: Showcase) -> list[Example]:
        """Return the first of its examples that this variant can play, if any."""
        candidates = map(self._in_turn, showcase(self.variant.shithead_rules))
        return list(islice((example for example in candidates if example.plays), 1))

    def _in_turn(self, moves: list[str]) -> Example:
        """Play each move for the seat that is on turn. `!` marks one that is to be refused."""
        example = play(plain_case(self.variant), self.variant)
        for move in moves:
            line = f"{'!' * move.startswith('!')}{example.verdict.table.state.turn} {move.removeprefix('!')}"
            example = play(plain_case(self.variant, *example.case.moves, line), self.variant)
        return example

    def _plays_as_written(self, rank: CardId) -> bool:
        preset = PRESETS["shithead"]
        usual = preset.shithead_rules.options
        return (
            rank not in changed_kinds(self.variant, preset)
            and not self.has("pickup")
            and all(self.options[name] == getattr(usual, name) for name in _OPTIONS_ON_POWERS)
            and all(example.holds for example in self._play(rank))
        )


def _the_other_way(case: Case) -> Case:
    """Return a case that was written for counter-clockwise play with A's two neighbours swapped."""
    expect = replace(case.expect, turn=case.expect.turn and case.expect.turn.translate(_NEIGHBOURS))
    return replace(case, moves=[line.translate(_NEIGHBOURS) for line in case.moves], expect=expect)
