"""A game's clocks in words."""

from collections.abc import Mapping

from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext

from games.text import words

_CLOCKS = {
    ("live", "turn"): _("%(time)s a turn when live"),
    ("live", "answer"): _("%(time)s to answer when live"),
    ("live", "guard"): _("every card stays open for %(time)s when live"),
    ("correspondence", "turn"): _("%(time)s a turn by correspondence"),
    ("correspondence", "answer"): _("%(time)s to answer by correspondence"),
    ("correspondence", "guard"): _("every card stays open for %(time)s by correspondence"),
}


def duration(seconds: float) -> str:
    """Word a time in the largest unit that makes a whole number of it."""
    days, hours, minutes = seconds / 86400, seconds / 3600, seconds / 60
    if days and days.is_integer():
        return ngettext("%d day", "%d days", int(days)) % days
    if hours and hours.is_integer():
        return ngettext("%d hour", "%d hours", int(hours)) % hours
    if minutes and minutes.is_integer():
        return ngettext("%d minute", "%d minutes", int(minutes)) % minutes
    return words.seconds(seconds)


def terms(clock: Mapping[str, float]) -> str:
    """Word what a player should know of a game's clock before sitting down."""
    text = _("%(turn)s a turn, %(answer)s to answer")
    return words.say(text, turn=duration(clock["turn"]), answer=duration(clock["answer"]))


def clock_text(pace: str, clock: str, seconds: float) -> str:
    return words.say(_CLOCKS[pace, clock], time=duration(seconds))
