"""The forms that a game's texts take, and the texts that the games share."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

from games.engine import Variant

REFUSED = "refused"


@dataclass(frozen=True)
class Paragraph:
    """A paragraph that depends on the variant. Any other is a plain string."""

    text: str = ""
    option: str = ""
    """In place of a text: this option's sentence."""
    made_by: Callable[[Variant], str] | None = None
    """In place of a text: what words it for the variant."""
    needs: str = ""
    """Kinds of card, and options that must be on, between spaces."""


@dataclass(frozen=True)
class Chapter:
    """A heading in how to play. Its example is the case `how-to-NAME`, if there is one."""

    name: str
    title: str
    needs: str = ""


@dataclass(frozen=True)
class Rule:
    """What one card does on another."""

    roles: list[str]
    """What the engine makes of the card there: the `role` of its event, or `REFUSED`."""
    text: str


RESIGNING = _("If you resign, you are placed last and your cards leave the game.")
VERBS = {"play": _("on turn"), "blitz": _("as a blitz"), "defend": _("as a defence")}
CHOICES = {
    "as": _("What it stands for"),
    "target": _("Which player"),
    "instead": _("In place of whom"),
    "direction": _("The direction"),
    "factor": _("The number"),
    "cancel": _("What to cancel"),
    "lift": _("Whose hand to hide again"),
    "unspoil": _("What to unspoil"),
    "colour": _("Which colour"),
    "demand": _("The demanded colour"),
    "weekday": _("Which weekday"),
    "reason": _("A reason"),
    "swap": _("Whether to swap"),
    "call": _("Whether to call “MAD!”"),
}
"""By the key of a move."""
