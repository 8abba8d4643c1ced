"""All the words of one option, and the rows that the games share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext_noop as _

from games.text.words import say

ANY_NUMBER = "any number"


@dataclass(frozen=True, kw_only=True)
class OptionWords:
    """Untranslated. With this row, an option has its field at the table and in the workshop, and its line
    among a variant's differences."""

    label: str
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """For an option that takes one of a few words: each as it reads after the label."""
    rules: Mapping[object, str]
    """The rule that it makes, by its value. `ANY_NUMBER` stands for the numbers that have no sentence."""
    about: str = ""
    """Of a game's `features`, between spaces. A host is offered it only if the deck has them all."""
    popular: bool = False
    """Whether a host sees it without asking for more."""

    def rule(self, value: object) -> str:
        """Return the rule that this value makes, in the active language."""
        sentence = self.rules[value if value in self.rules else ANY_NUMBER]
        return say(sentence, value=f"{value:g}" if isinstance(value, float) else value)


MAX_TURNS = OptionWords(
    label=_("Most turns"),
    help=_("After so many, a game is ended and counted as it stands."),
    rules={
        1: _("A game is scored as it stands after its first turn."),
        ANY_NUMBER: _("A game that is still going after %(value)s turns is scored as it stands."),
    },
)


def ends_at(*, first: str, last: str) -> OptionWords:
    """Return the row of `ends_at`, with a game's own two rules."""
    return OptionWords(
        label=_("The game ends"),
        help=_("Play for a winner, or play on to find a loser."),
        choices={"first": _("when the first player is out"), "last": _("when only one player is left")},
        rules={"first": first, "last": last},
        popular=True,
    )
