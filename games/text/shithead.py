"""Shithead's cards in words. A text is put together from the rank's powers and the variant's options."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat, Variant
from games.engine.shithead.cards import ORDER, RANKS, Rules, fits, to_beat
from games.text.words import Names, listed, say

_NAMES = {
    "jack": _("Jack"),
    "queen": _("Queen"),
    "king": _("King"),
    "ace": _("Ace"),
    "star": _("Star (*)"),
    "invisible": _("Invisible"),
}
_IN_ANY_LANGUAGE = {"and": "&", "joker": "Joker"}
_LOWER = {
    (False, False): _("The next card must be equal or lower."),
    (False, True): _("The next card must be equal or lower, or one that always fits."),
    (True, False): _("The next card must be lower."),
    (True, True): _("The next card must be lower, or one that always fits."),
}
"""By whether "lower" is strict, and whether any card escapes it."""


def rank_name(card: str) -> str:
    return gettext(_NAMES[card]) if card in _NAMES else _IN_ANY_LANGUAGE.get(card, card)


def next_seat(table: Json) -> Seat:
    """Who is on turn in a view's table, or will be when its window has closed."""
    return str(table.get("next") or table["asked"][0])


def to_beat_text(table: Json, names: Names) -> str:
    """What that seat must lay, with no full stop."""
    seat, bar = names[next_seat(table)], table["to_beat"]
    if not bar:
        return say(_("%(seat)s may lay any card"), seat=seat)
    if bar.get("strict"):
        sentence = _("%(seat)s needs less than %(card)s")
    else:
        sentence = (
            _("%(seat)s needs %(card)s or lower") if bar["lower"] else _("%(seat)s needs %(card)s or higher")
        )
    return say(sentence, seat=seat, card=rank_name(bar["card"]))


def rank_text(variant: Variant, card: str) -> str:
    rules = variant.shithead_rules()
    deck = sorted(variant.deck, key=rules.height)
    return " ".join(
        [*_where_it_goes(card, deck, rules), *_what_it_does(card, deck, rules), *_order(card, deck, rules)]
    )


def _where_it_goes(card: str, deck: list[str], rules: Rules) -> Iterator[str]:
    """Cards that ask for a lower one make the exceptions."""
    rank = rules.ranks[card]
    bars = [bar for bar in deck if to_beat([bar], rules)]
    usual = {bar for bar in bars if rank.always or rank.value >= rules.ranks[bar].value}
    barred = listed(rank_name(bar) for bar in bars if bar in usual and not fits(card, bar, rules))
    besides = listed(rank_name(bar) for bar in bars if bar not in usual and fits(card, bar, rules))
    if rank.always:
        yield say(_("Goes on any card but %(cards)s."), cards=barred) if barred else gettext("Always fits.")
    elif barred:
        yield say(_("Goes on an equal or lower card, but not on %(cards)s."), cards=barred)
    else:
        yield gettext("Goes on an equal or lower card.")
    if besides:
        yield say(_("It also goes on %(cards)s."), cards=besides)


def _what_it_does(card: str, deck: list[str], rules: Rules) -> Iterator[str]:
    rank, options = rules.ranks[card], rules.options
    unbound = any(rules.ranks[other].always and fits(other, card, rules) for other in deck)
    sentences = {
        _("It burns the pile."): rank.burns,
        _("Any card goes on it."): rank.reset and not rank.burns,
        _("The card beneath is still the one to beat."): rank.invisible,
        _("It breaks a row of equal cards."): rank.invisible and options.invisible_breaks_row,
        _LOWER[options.strict_lower, unbound]: rank.lower,
        _("The direction of play turns round."): rank.reverse,
        _("For each one that you lay, a player misses a turn."): rank.skip,
        _("You then play again."): rank.again or rank.burns,
        _("It can't be your last card."): rank.special and options.no_special_finish,
    }
    yield from (gettext(sentence) for sentence, holds in sentences.items() if holds)


def _order(card: str, deck: list[str], rules: Rules) -> Iterator[str]:
    """Spelt out where the faces of the cards don't tell it."""
    compared = sorted(
        (each for each in deck if not rules.ranks[each].always or to_beat([each], rules)),
        key=lambda each: (rules.ranks[each].value, ORDER[each]),
    )
    steps = [list(equal) for _value, equal in groupby(compared, lambda each: rules.ranks[each].value)]
    by_face = [[each] for each in RANKS if each in compared and not RANKS[each].always]
    if card in compared and steps != by_face:
        order = " < ".join(" = ".join(map(rank_name, equal)) for equal in steps)
        yield say(_("From low to high: %(order)s."), order=order)
