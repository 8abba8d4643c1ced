"""The rulebook of a variant of Shithead."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import PRESETS, Json
from games.engine.moves import CardId
from games.formats.cases.format import Case
from games.learn.rulebook.contents import Contents
from games.learn.rulebook.examples import Example, play
from games.learn.rulebook.pairs import last_seat, plain_case
from games.learn.rulebook.shithead.texts import CHAPTERS, OPEN_QUESTIONS, PAGES
from games.text.shithead import changed_kinds, short_text, steps, to_beat_text
from games.text.words import Names

_OPTIONS_ON_POWERS = ("strict_lower", "burn_beats_lower", "invisible_breaks_row", "no_special_finish")


class ShitheadContents(Contents):
    credit = _("Shithead is a traditional game.")
    chapters = CHAPTERS
    open_questions = OPEN_QUESTIONS
    pair_verbs = ("play", "blitz")
    pairs_note = _("These lists are for a pile of one card.")

    def opening(self, beneath: str) -> Case:
        return plain_case(self.variant, f"A play {beneath}")

    def make_example(self, card: CardId) -> Example:
        """Lay the card, then try one that doesn't go on it, and lay one that does."""
        pairs = self.pairs_on(card)
        case = pairs[0].case if pairs else self.opening(card)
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

    def _plays_as_written(self, rank: CardId) -> bool:
        preset = PRESETS["shithead"]
        usual = preset.shithead_rules.options
        return (
            rank not in changed_kinds(self.variant, preset)
            and all(self.options[name] == getattr(usual, name) for name in _OPTIONS_ON_POWERS)
            and all(example.holds for example in self._play(rank))
        )
