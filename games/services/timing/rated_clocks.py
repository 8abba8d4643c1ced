"""The clocks of a rated table: time enough to play, and not so much that a loser can sit the game out."""

from collections.abc import Mapping

from django.utils.translation import gettext_noop as _
from msgspec.structs import asdict

from games.problems import bad_request
from games.services.timing.clocks import DAY, Clock
from games.text.clocks import duration
from games.text.words import say

HOUR = 3600
RANGES = {
    "live": {"turn": (10, HOUR), "answer": (3, HOUR), "guard": (1, 60)},
    "correspondence": {"turn": (DAY, 14 * DAY), "answer": (HOUR, 14 * DAY), "guard": (1, 600)},
}
_REFUSALS = {
    "turn": _("A rated table at this pace allows from %(least)s to %(most)s for a turn."),
    "answer": _("A rated table at this pace allows from %(least)s to %(most)s to answer a card."),
    "guard": _("At a rated table at this pace, every card stays open from %(least)s to %(most)s."),
}


def check(pace: str, chosen: Mapping[str, float]) -> None:
    """Raise a `Problem` that names the first of a host's clocks that a rated table can't have."""
    for name, (least, most) in RANGES[pace].items():
        if not least <= chosen.get(name, least) <= most:
            text = say(_REFUSALS[name], least=duration(least), most=duration(most))
            raise bad_request(f"clock.{name}", text)


def nearest(pace: str, clock: Clock) -> Clock:
    """Return the nearest clock that a rated table can have, for one that its host hasn't chosen."""
    times = asdict(clock)
    return Clock(**{name: min(max(times[name], least), most) for name, (least, most) in RANGES[pace].items()})
