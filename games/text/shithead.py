"""Shithead in words."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Seat, Variant
from games.engine.shithead.cards import ORDER, RANKS, Rules, fits, to_beat
from games.engine.shithead.options import TABLE_CARDS
from games.text.sentences import Sentence, Sentences, tell
from games.text.waiting import FOR_A_CHOICE
from games.text.words import Names, listed, say

POWER_NAMES = {
    "lower": _("a card that asks for a lower one"),
    "burns": _("a card that burns the pile"),
    "reverse": _("a card that reverses"),
}
"""For the options that are about such a card. The power `invisible` goes by the rank's name."""
PRESETS = {
    "shithead": ("Shithead", _("Beat the top card or take the pile. Your last three cards are blind.")),
    "shithead-classic": (
        _("Classic Shithead"),
        _("With French cards: a 2 resets, a 10 burns, and the last one left loses."),
    ),
}
EVENT_SENTENCES: Sentences = {
    "faced_up": Sentence(_("%(seat)s lays %(cards)s face up."), seat=_("You lay %(cards)s face up.")),
    "played": Sentence(_("%(seat)s plays %(cards)s."), seat=_("You play %(cards)s.")),
    "played blitz": Sentence(
        _("%(seat)s blitzes %(cards)s: four of a kind!"), seat=_("You blitz %(cards)s: four of a kind!")
    ),
    "played run": Sentence(_("%(seat)s plays a run: %(cards)s."), seat=_("You play a run: %(cards)s.")),
    "played as": Sentence(_("%(seat)s plays %(cards)s as %(as)s."), seat=_("You play %(cards)s as %(as)s.")),
    "played joins": Sentence(
        _("%(seat)s takes %(cards)s from the table, along with the pile."),
        seat=_("You take %(cards)s from the table, along with the pile."),
    ),
    "begins": Sentence(
        _("%(seat)s holds the lowest card, and begins."), seat=_("You hold the lowest card, and begin.")
    ),
    "picked_up": Sentence(
        _("%(seat)s picks up the pile: %(count)s."), seat=_("You pick up the pile: %(count)s.")
    ),
    "burned": Sentence(_("%(seat)s burns the pile."), seat=_("You burn the pile.")),
    "spent": _("Out of the game: %(cards)s."),
    "gambled to_hand": Sentence(
        _("%(seat)s gambles and turns up %(card)s, and can lay it as any rank."),
        seat=_("You gamble and turn up %(card)s. Now lay it as any rank that fits."),
    ),
    "flipped to_hand": Sentence(
        _("%(seat)s flips a blind card: %(card)s, and can lay it as any rank."),
        seat=_("You flip a blind card: %(card)s. Now lay it as any rank that fits."),
    ),
    "gambled fits": Sentence(
        _("%(seat)s gambles and turns up %(card)s. It fits!"),
        seat=_("You gamble and turn up %(card)s. It fits!"),
    ),
    "gambled": Sentence(
        _("%(seat)s gambles and turns up %(card)s. Bad luck."),
        seat=_("You gamble and turn up %(card)s. Bad luck."),
    ),
    "flipped fits": Sentence(
        _("%(seat)s flips a blind card: %(card)s. It fits!"),
        seat=_("You flip a blind card: %(card)s. It fits!"),
    ),
    "flipped": Sentence(
        _("%(seat)s flips a blind card: %(card)s. Bad luck."),
        seat=_("You flip a blind card: %(card)s. Bad luck."),
    ),
    "flipped special_last": Sentence(
        _("%(seat)s flips a blind card: %(card)s. Nobody can finish on a special!"),
        seat=_("You flip a blind card: %(card)s. You can't finish on a special!"),
    ),
}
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


def built_in_name(card: str) -> str | None:
    return _name(card) if card in RANKS else None


def _name(card: str) -> str:
    return gettext(_NAMES[card]) if card in _NAMES else _IN_ANY_LANGUAGE.get(card, card)


def _next_seat(table: Json) -> Seat:
    """Return who is on turn, or will be when the window has closed."""
    return str(table["next"] if table["phase"] == "window" else table["asked"][0])


def to_beat_text(table: Json, names: Names) -> str:
    """Return what the next seat must lay, with no full stop."""
    seat, top = names[_next_seat(table)], table["to_beat"]
    if not top:
        return say(_("%(seat)s may lay any card"), seat=seat)
    if top.get("pickup"):
        return say(_("%(seat)s must take the pile or pass that on"), seat=seat)
    if top.get("strict"):
        sentence = _("%(seat)s needs less than %(card)s")
    else:
        sentence = (
            _("%(seat)s needs %(card)s or lower") if top["lower"] else _("%(seat)s needs %(card)s or higher")
        )
    return say(sentence, seat=seat, card=_name(top["card"]))


def _choose_face_up(count: int) -> str:
    if count == TABLE_CARDS:
        return gettext("Choose three cards to lay face up. You play them when your hand is empty.")
    return ngettext(
        "Choose %(count)d card to lay face up. You play it when your hand is empty.",
        "Choose %(count)d cards to lay face up. You play them when your hand is empty.",
        count,
    ) % {"count": count}


def table_with_texts(table: Json, names: Names, you: Seat | None) -> Json:
    if not table["question"]:
        return dict(table)
    if table["you"] in table["asked"]:
        text = _choose_face_up(table.get("slots", TABLE_CARDS))
    else:
        seats = listed(names[seat] for seat in table["asked"])
        text = tell(FOR_A_CHOICE, {"seats": table["asked"]}, names, you, lambda blank: seats)
    return table | {"question": table["question"] | {"text": text}}


def preview(after: Json, events: list[Json], seat: Seat, names: Names, variant: Variant) -> list[str]:
    happened = {event["type"] for event in events}
    sentences = [gettext("The pile burns.")] if "burned" in happened else []
    if "went_out" in happened:
        sentences.append(gettext("You are out."))
    if after["phase"] == "over":
        return sentences
    if "turned" in happened:
        sentences.append(gettext("The direction of play turns round."))
    return [
        *sentences,
        gettext("You play again.") if _next_seat(after) == seat else f"{to_beat_text(after, names)}.",
    ]


def card_art(variant: Variant, card: str) -> Json:
    return {"powers": (variant.ranks.get(card) or RANKS[card]).powers}


def card_text(variant: Variant, card: str) -> str:
    """Say what a rank does, and where it stands if the faces don't show that."""
    return " ".join([short_text(variant, card), *_order(card, variant)])


def short_text(variant: Variant, card: str) -> str:
    """Put together what a rank does, from its powers and the variant's options."""
    rules = variant.shithead_rules
    deck = sorted(variant.deck, key=rules.height)
    return " ".join([*_where_it_goes(card, deck, rules), *_what_it_does(card, deck, rules)])


def _where_it_goes(card: str, deck: list[str], rules: Rules) -> Iterator[str]:
    """Yield the usual rule for the card, and the exceptions that cards which ask for a lower one make."""
    rank = rules.ranks[card]
    if rank.wild:
        yield gettext("Lay it as any rank that fits, alone or along with cards of that rank.")
        return
    tops = [top for top in deck if to_beat([top], rules)]
    usual = {top for top in tops if rank.always or rank.value >= rules.ranks[top].value}
    barred = listed(_name(top) for top in tops if top in usual and not fits(card, top, rules))
    besides = listed(_name(top) for top in tops if top not in usual and fits(card, top, rules))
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
    escapable = any(rules.ranks[other].always and fits(other, card, rules) for other in deck)
    sentences = {
        _("It burns the pile."): rank.burns,
        _("Any card goes on it."): rank.reset and not rank.burns,
        _("The card beneath is still the one to beat."): rank.invisible,
        _("It breaks a row of equal cards."): rank.invisible and options.invisible_breaks_row,
        _LOWER[options.strict_lower, escapable]: rank.lower,
        _("It has the value and the powers of the card beneath."): rank.mirror,
        _("The next player must take the pile, or pass that on with one of: %(answers)s."): rank.pickup,
        _("It can fill a gap in a run."): rank.wild and options.runs,
        _("The direction of play turns round."): rank.reverse,
        _("Two laid together cancel out."): rank.reverse and options.reverses_cancel,
        _("For each one that you lay, a player misses a turn."): rank.skip,
        _("You then play again."): rank.again or rank.burns,
        _("It can't be your last card."): rank.special and options.no_special_finish,
    }
    answers = ", ".join(_name(other) for other in deck if fits(other, card, rules)) if rank.pickup else ""
    yield from (say(sentence, answers=answers) for sentence, holds in sentences.items() if holds)


def _is_compared(card: str, rules: Rules) -> bool:
    """Whether the card's value ever matters."""
    rank = rules.ranks[card]
    return not rank.trump or bool(to_beat([card], rules) and not rank.pickup)


def steps(variant: Variant) -> list[list[str]]:
    """Return the ranks whose value matters, from low to high. Those of one step are equal."""
    rules = variant.shithead_rules
    compared = sorted(
        (each for each in variant.deck if _is_compared(each, rules)),
        key=lambda each: (rules.ranks[each].value, ORDER[each]),
    )
    return [list(equal) for _value, equal in groupby(compared, lambda each: rules.ranks[each].value)]


def _order(card: str, variant: Variant) -> Iterator[str]:
    """Yield the order of the ranks, unless their faces show it."""
    ladder = steps(variant)
    compared = {each for equal in ladder for each in equal}
    by_face = [[each] for each in RANKS if each in compared and not RANKS[each].always]
    if card in compared and ladder != by_face:
        order = " < ".join(" = ".join(map(_name, equal)) for equal in ladder)
        yield say(_("From low to high: %(order)s."), order=order)


def kinds(variant: Variant) -> dict[str, list[str]]:
    """Return the deck's ranks from the lowest up. Each is a kind of its own."""
    return {rank: [rank] for rank in sorted(variant.deck, key=variant.shithead_rules.height)}


def powers(variant: Variant) -> set[str]:
    return {power for card in variant.deck for power in variant.shithead_rules.ranks[card].powers}


def changed_kinds(variant: Variant, base: Variant) -> list[str]:
    ranks, usual = variant.shithead_rules.ranks, base.shithead_rules.ranks
    return [card for card in kinds(variant) if ranks[card] != usual[card]]
