"""What is told of a game's rules wherever it is shown. Lists ask for many, so the words are kept."""

from threading import Lock
from typing import NamedTuple

import msgspec
from django.utils.translation import get_language, gettext

from games.models import Game, Stage, Status
from games.text.differences import in_short
from games.text.variants import variant_title

MOST_KEPT = 2000


class OwnRules(NamedTuple):
    title: str
    differences: list[str]


_kept: dict[tuple[object, ...], OwnRules] = {}
_keeping = Lock()


def own_rules(game: Game) -> OwnRules:
    """Return the variant's title and what sets this table apart, as of when it was opened."""
    told = _kept_words(game)
    note = rematch_note(game)
    return OwnRules(told.title, [note, *told.differences]) if note else told


def _kept_words(game: Game) -> OwnRules:
    variant = game.variant
    options = msgspec.json.encode(game.options)
    key = (variant.name, variant.revision, game.variant_version, options, get_language())
    if told := _kept.get(key):
        return told
    told = _worded(game)
    with _keeping:
        if len(_kept) >= MOST_KEPT:
            del _kept[next(iter(_kept))]
        _kept[key] = told
    return told


def rematch_note(game: Game) -> str | None:
    """Tell those who sit down to a rematch if its variant is no longer as they play it."""
    if game.number == 1 or game.status != Status.OPEN or game.variant.gone:
        return None
    # One that was opened before the retirement stays rated.
    if game.variant.stage == Stage.RETIRED and not game.rated:
        return gettext("This variant has been retired. The rematch keeps its rules, and is not rated.")
    if game.variant_version != game.variant.version:
        return gettext("This variant has been edited since. The rematch keeps the rules of the game before.")
    return None


def _worded(game: Game) -> OwnRules:
    # A listed game comes without its own copy of the rules, which is fetched only if the variant has changed.
    rules = game.variant.rules if game.variant_version == game.variant.version else game.rules
    return OwnRules(variant_title(rules), in_short(rules, game.options))
