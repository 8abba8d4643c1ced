"""Small words that sentences are built from."""

from collections.abc import Callable, Iterable, Mapping

from django.utils.formats import number_format
from django.utils.translation import get_language, gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.text.isolation import without_controls

Names = Mapping[str, str]
"""The names in one game: the players by seat, and a variant's new cards by id."""
NO_NAMES: Names = {}

COUNTLESS = 10**9
"""From here on, a number of cards isn't spelt out."""

_WORDS = {
    "red": _("red"),
    "green": _("green"),
    "blue": _("blue"),
    "yellow": _("yellow"),
    "purple": _("purple"),
    "clockwise": _("clockwise"),
    "counter": _("counter-clockwise"),
    "monday": _("Monday"),
    "tuesday": _("Tuesday"),
    "wednesday": _("Wednesday"),
    "thursday": _("Thursday"),
    "friday": _("Friday"),
    "saturday": _("Saturday"),
    "sunday": _("Sunday"),
    "rock": _("rock"),
    "paper": _("paper"),
    "scissors": _("scissors"),
}


def word(value: str) -> str:
    """Translate a colour, direction, weekday or throw."""
    return gettext(_WORDS[value])


def coloured(colour: str, name: str) -> str:
    return gettext("%(colour)s %(card)s") % {"colour": word(colour), "card": name}


def in_active_language(words: Mapping[str, str]) -> str:
    """Pick from an author's words by language. Another stands in for a missing one, English first."""
    choices = (words.get((get_language() or "")[:2]), words.get("en"), *words.values())
    return without_controls(next(filter(None, choices), ""))


class _Blanks:
    def __init__(self, value_of: Callable[[str], object]) -> None:
        self._value_of = value_of

    def __getitem__(self, blank: str) -> object:
        return self._value_of(blank)


def say_with(sentence: str, value_of: Callable[[str], object]) -> str:
    """Translate a sentence, and ask `value_of` for each blank that it has.

    Only those are worked out, since each translated word takes time. No value is read as a format.
    """
    translated = gettext(sentence)
    text = translated % _Blanks(value_of)
    begins_small = translated.startswith(("%(card)s", "%(kind)s", "%(source)s"))
    return text[0].upper() + text[1:] if begins_small else text


def say(sentence: str, /, **values: object) -> str:
    """Translate a sentence and fill in its blanks."""
    return say_with(sentence, values.__getitem__)


def listed(items: Iterable[str]) -> str:
    """Join the items as in "A, B and C"."""
    *rest, last = list(items) or [""]
    return say(_("%(list)s and %(last)s"), list=", ".join(rest), last=last) if rest else last


def cards(count: int) -> str:
    if count >= COUNTLESS:
        return gettext("countless cards")
    return ngettext("%(count)d card", "%(count)d cards", count) % {"count": count}


def rounds(count: int) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}


def seconds(length: float) -> str:
    count = number_format(int(length) if length == int(length) else length)
    return ngettext("%s second", "%s seconds", 1 if length == 1 else 2) % count


def times(count: int) -> str:
    return gettext("once") if count == 1 else say(_("%(count)d times"), count=count)
