"""How a variant departs from another."""

from collections.abc import Collection

from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from games.engine import Json, Variant
from games.engine.options import changed_options, first_preset, options_of, preset_of, seats_as_usual
from games.text.by_game import BY_GAME
from games.text.cards import kind_name
from games.text.variants import variant_title
from games.text.words import listed, say

Difference = tuple[str, str]
"""How it is, and how it usually is if that needs saying."""

MOST_IN_SHORT = 10
"""Of a variant's own differences. Every view of a game carries them, and the rulebook has the rest."""


def in_short(variant: Variant, options: Json | None = None) -> list[str]:
    """Say which game it is and how it differs, with a host's `options` first.

    A variant is compared with its preset, and a preset with the game's first.
    """
    set_by_host = option_rules(variant.game, options or {})
    preset = preset_of(variant) if variant.based_on else first_preset(variant.game)
    if variant.name == preset.name and not variant.based_on:
        return set_by_host
    own = [now for now, _before in differences(variant, preset, options or ())]
    if len(own) > MOST_IN_SHORT:
        own[MOST_IN_SHORT - 1 :] = [say(_("The rulebook has further differences."))]
    return [say(_("A variant of %(title)s."), title=variant_title(preset)), *set_by_host, *own]


def option_rules(game: str, options: Json) -> list[str]:
    return [BY_GAME[game].options[name].rule(value) for name, value in options.items()]


def comparisons(variant: Variant, apart: Collection[str] = ()) -> list[tuple[str, str, list[Difference]]]:
    """Compare it with its preset, and that with the game's first. Each comes with the two titles."""
    preset = preset_of(variant)
    steps = ((variant, preset), (preset, first_preset(variant.game)))
    compared = ((new, old, differences(new, old, apart)) for new, old in steps)
    return [(variant_title(new), variant_title(old), found) for new, old, found in compared if found]


def differences(variant: Variant, base: Variant, apart: Collection[str] = ()) -> list[Difference]:
    """Return what is not as in `base`, a variant of the same game. The options in `apart` are left out."""
    points = [BY_GAME[variant.game].points_rule(each) for each in (variant, base)]
    changed = BY_GAME[variant.game].changed_kinds(variant, base)
    return [
        *([] if seats_as_usual(variant, base) else [(_seats(variant), _seats(base))]),
        *([] if variant.hand_size == base.hand_size else [(_hand(variant), _hand(base))]),
        *_options(variant, base, apart),
        *_copies(variant, base),
        *((_card(variant, kind), _card(base, kind)) for kind in changed),
        *([(points[0], points[1])] if points[0] != points[1] else []),
    ]


def _options(variant: Variant, base: Variant, apart: Collection[str]) -> list[Difference]:
    words, usual = BY_GAME[variant.game].options, options_of(base)
    return [
        (words[name].rule(value), words[name].rule(usual[name]))
        for name, value in changed_options(variant, base).items()
        if name not in apart
    ]


def _card(variant: Variant, kind: str) -> str:
    texts = BY_GAME[variant.game]
    cards = texts.kinds(variant).get(kind)
    return f"{kind_name(variant, kind)}: {texts.card_text(variant, cards[0])}" if cards else ""


def _seats(variant: Variant) -> str:
    return say(_("For %(least)d to %(most)d players."), least=variant.min_seats, most=variant.max_seats)


def _hand(variant: Variant) -> str:
    hand = ngettext("A hand has %(count)d card.", "A hand has %(count)d cards.", variant.hand_size)
    return hand % {"count": variant.hand_size}


def _copies(variant: Variant, base: Variant) -> list[Difference]:
    """Compares the numbers of copies. A change that all cards of a kind share is told once, for the kind."""
    # An effect makes a kind of a number, but has no bearing on its copies.
    kinds, base_kinds = (BY_GAME[variant.game].kinds(replace(each, numbers={})) for each in (variant, base))
    names: dict[tuple[int, int], list[str]] = {}
    for kind in base_kinds | kinds:
        cards = dict.fromkeys([*base_kinds.get(kind, ()), *kinds.get(kind, ())])
        counts = {card: (variant.deck.get(card, 0), base.deck.get(card, 0)) for card in cards}
        groups = {kind: list(cards)} if _is_shared(cards, counts) else BY_GAME[variant.game].split_kind(cards)
        told: dict[str, tuple[int, int]] = {}
        for group, own in groups.items():
            told |= (
                {group: counts[own[0]]} if _is_shared(own, counts) else {card: counts[card] for card in own}
            )
        for card, (now, before) in told.items():
            if now != before:
                name = kind_name(variant if now else base, card)
                # Beside the number of its copies, a bare figure would read as another amount.
                name = say(_("the %(number)s"), number=name) if name.isdigit() else name
                names.setdefault((now, before if now else 0), []).append(name)
    return [(_copies_text(now, before, listed(each)), "") for (now, before), each in names.items()]


def _is_shared(cards: Collection[str], counts: dict[str, tuple[int, int]]) -> bool:
    return len(cards) > 1 and len({counts[card] for card in cards}) == 1


def _copies_text(now: int, before: int, cards: str) -> str:
    if not now:
        return say(_("Left out: %(cards)s"), cards=cards)
    if not before:
        return say(_("Added, %(now)d of each: %(cards)s"), now=now, cards=cards)
    return say(_("%(now)d of each instead of %(before)d: %(cards)s"), now=now, before=before, cards=cards)
