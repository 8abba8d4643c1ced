"""The rules that a table is opened with: a variant with the host's options, or those of the game before."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games import engine
from games.engine import Json
from games.engine.flaw import Flaw
from games.engine.options import option_types, options_of
from games.models import Game, Stage, Variant
from games.problems import Problem, bad_request
from games.services import variants
from games.text.by_game import BY_GAME
from games.text.cards import kind_name
from games.text.flaws import flaw_text
from games.text.options.values import missing_kinds, takes, what_it_takes
from games.text.words import listed, say

_LONGEST_QUOTE = 40


class HouseRules(NamedTuple):
    variant: Variant
    version: str
    """Of the variant, when the rules were taken from it."""
    rules: engine.Variant
    options: Json
    """Those in which the host has departed from the variant."""


def of_variant(variant: Variant, options: Mapping[str, object], seats: int) -> HouseRules:
    """Return the variant's rules with the host's options. Raises a `Problem` that names the one at fault."""
    rules = variant.rules
    changed = _changed(rules, options)
    return HouseRules(variant, variant.version, _with_options(rules, changed, seats), changed)


def of_rematch(game: Game) -> HouseRules:
    """Return the rules of the game once more, whatever has become of its variant."""
    variant = game.variant
    if variants.is_withheld(variant):
        raise Problem("variant_removed")
    return HouseRules(variant, game.variant_version, game.rules.as_chosen(), game.options or {})


def check_rated(chosen: HouseRules) -> None:
    if chosen.options:
        text = gettext("A table with house rules is never rated. Play unrated, or leave the options alone.")
        raise bad_request("rated", text)
    if not can_be_rated(chosen.variant):
        raise bad_request("rated", gettext("Only the site's own variants are played for a rating."))


def can_be_rated(variant: Variant) -> bool:
    return variant.stage == Stage.PUBLISHED


def _changed(rules: engine.Variant, options: Mapping[str, object]) -> Json:
    """Check each option by itself, and return those that aren't the variant's own anyway."""
    types = option_types(rules.game)
    for name, value in options.items():
        if name not in types:
            raise _unknown(rules.game, name)
        if not takes(types[name], value):
            values = what_it_takes(types[name])
            raise _refusal(name, say(_("“%(option)s” takes %(values)s."), option=name, values=values))
    usual, wanted = options_of(rules), options_of(rules.with_options(**options))
    changed = {name: value for name, value in wanted.items() if value != usual[name]}
    for name, kinds in missing_kinds(rules).items():
        if name in changed:
            cards = listed(kind_name(rules, kind) for kind in kinds)
            raise _clash(rules, name, say(_("This variant's deck lacks %(cards)s."), cards=cards))
    if "catch_penalty" in changed and not wanted["call_last_card"]:
        raise _clash(rules, "catch_penalty", gettext("Nobody is caught unless the last card must be called."))
    return changed


def _with_options(rules: engine.Variant, changed: Json, seats: int) -> engine.Variant:
    """Add the options, which must suit this table's seats. Other numbers of seats may be lost."""
    if not changed:
        return rules
    here = replace(rules, min_seats=seats, max_seats=seats)
    fitting = here.with_options(**changed)
    if flaws := engine.flaws(fitting):
        raise _clash(rules, _culprit(here, changed, flaws[0]), _cause(flaws[0]))
    fewer = (replace(fitting, min_seats=least) for least in range(rules.min_seats, seats + 1))
    fitting = next(filterfalse(engine.flaws, fewer))
    more = (replace(fitting, max_seats=most) for most in range(rules.max_seats, seats - 1, -1))
    return next(filterfalse(engine.flaws, more))


def _culprit(rules: engine.Variant, changed: Json, flaw: Flaw) -> str:
    """Return the option without which there wouldn't be this flaw."""
    if (named := flaw.place.removeprefix("options.")) in changed:
        return named
    for name in changed:
        others = {key: value for key, value in changed.items() if key != name}
        if all(each.code != flaw.code for each in engine.flaws(rules.with_options(**others))):
            return name
    return next(iter(changed))


def _cause(flaw: Flaw) -> str:
    """Say what is wrong. The workshop's advice to change the deck is of no use to a host."""
    if flaw.code == "too_few_cards":
        sentence = _("Dealing to %(seats)d seats would take %(needed)d cards, and there are %(count)d.")
        return say(sentence, **flaw.details)
    if flaw.code == "no_blitzing":
        return gettext("This variant has new cards that are made for blitzing.")
    return flaw_text(flaw)


def _unknown(game: str, name: str) -> Problem:
    is_of_another = any(name in option_types(other) for other in engine.GAMES)
    sentence = (
        _("“%(option)s” is an option of the other game. This one has: %(options)s.")
        if is_of_another
        else _("There is no option “%(option)s”. This game has: %(options)s.")
    )
    name = name[:_LONGEST_QUOTE]
    return _refusal(name, say(sentence, option=name, options=", ".join(option_types(game))))


def _clash(rules: engine.Variant, name: str, cause: str) -> Problem:
    label = gettext(BY_GAME[rules.game].options[name].label)
    return _refusal(name, say(_("“%(option)s” can't be set like that. %(cause)s"), option=label, cause=cause))


def _refusal(name: str, text: str) -> Problem:
    return bad_request(f"options.{name}", text)
