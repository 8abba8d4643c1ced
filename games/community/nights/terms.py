"""What is played at a night: the variant, the clock and the size of its tables."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from games import engine
from games.community.nights.models import Night
from games.models import Pace, Variant
from games.problems import Problem, bad_request
from games.services import variants
from games.services.timing.clocks import Clock, choose_clock


def choose(night: Night, chosen: Mapping[str, Any]) -> None:
    """Check and set those of `variant`, `clock`, `bot_level` and the two sizes that are given."""
    if "variant" in chosen or not night.game:
        night.variant = variants.choose(chosen.get("variant"), night.group)
        variants.hold(night.variant)
        night.game = night.variant.game
    if "clock" in chosen:
        night.clock = dict(chosen["clock"] or {})
        choose_clock(Pace.LIVE, night.clock)
    night.bot_level = chosen.get("bot_level", night.bot_level)
    for field in ("least_seats", "most_seats"):
        setattr(night, field, seats := chosen.get(field, getattr(night, field)))
        if field in chosen and seats is not None:
            try:
                variants.check_seats(variant(night).rules, seats)
            except Problem as problem:
                raise bad_request(field, problem.text) from None
    if night.least_seats and night.most_seats and night.least_seats > night.most_seats:
        raise bad_request("least_seats", _("Computer players can't fill more seats than a table has."))


def variant(night: Night) -> Variant:
    """Return the night's variant as it is today, or the game's usual one if that can't be played."""
    own = variants.playable().filter(pk=night.variant_id).first() if night.variant_id else None
    return own or variants.usual_of(night.game) or Variant.objects.get(name=night.game)


def clock(night: Night, played: Variant) -> Clock:
    return choose_clock(Pace.LIVE, variants.own_clocks(played, Pace.LIVE, night.group) | night.clock)


def seats(night: Night, rules: engine.Variant) -> tuple[int, int]:
    """Return the least and the most seats of a table, within what the variant takes today."""
    least, most = night.least_seats or rules.min_seats, night.most_seats or rules.max_seats
    return variants.nearest_seats(rules, least), variants.nearest_seats(rules, most)
