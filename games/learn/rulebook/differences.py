"""How a variant departs from another."""

from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext

from games.engine import Variant
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.variant import first_preset, preset_of
from games.text.variants import variant_title
from games.text.words import listed, say

Difference = tuple[str, str]
"""How it is, and how it usually is if that needs saying."""


def comparisons(variant: Variant) -> list[tuple[str, str, list[Difference]]]:
    """Compares it with its preset, and that with the game's first. Each comes with the two titles."""
    preset = preset_of(variant)
    steps = ((variant, preset), (preset, first_preset(variant.game)))
    compared = ((new, old, differences(new, old)) for new, old in steps)
    return [(variant_title(new), variant_title(old), found) for new, old, found in compared if found]


def differences(variant: Variant, base: Variant) -> list[Difference]:
    deck, base_deck = Deck(variant), Deck(base)
    new, old = deck.contents, base_deck.contents
    sizes = zip(_sizes(variant), _sizes(base), strict=True)
    options = [name for name, value in new.options.items() if value != old.options[name]]
    return [
        *((now, before) for now, before in sizes if now != before),
        *((new.option_text(name), old.option_text(name)) for name in options),
        *_copies(deck, base_deck),
        *((_card(deck, kind), _card(base_deck, kind)) for kind in new.changed_kinds(base)),
    ]


def _card(deck: Deck, kind: str) -> str:
    cards = deck.contents.kinds.get(kind)
    return f"{deck.name(kind)}: {deck.cards[cards[0]]['text']}" if cards else ""


def _sizes(variant: Variant) -> list[str]:
    hand = ngettext("A hand has %(count)d card.", "A hand has %(count)d cards.", variant.hand_size)
    return [
        say(_("For %(least)d to %(most)d players."), least=variant.min_seats, most=variant.max_seats),
        hand % {"count": variant.hand_size},
    ]


def _copies(deck: Deck, base: Deck) -> list[Difference]:
    """Compares the numbers of copies. A change that all cards of a kind share is told once, for the kind."""
    kinds, base_kinds = deck.contents.kinds, base.contents.kinds
    names: dict[tuple[int, int], list[str]] = {}
    for kind in base_kinds | kinds:
        cards = dict.fromkeys([*base_kinds.get(kind, ()), *kinds.get(kind, ())])
        counts = {card: (deck.variant.deck.get(card, 0), base.variant.deck.get(card, 0)) for card in cards}
        shared = len(cards) > 1 and len(set(counts.values())) == 1
        for card, (now, before) in ({kind: counts[next(iter(cards))]} if shared else counts).items():
            if now != before:
                names.setdefault((now, before if now else 0), []).append((deck if now else base).name(card))
    return [(_copies_text(now, before, listed(each)), "") for (now, before), each in names.items()]


def _copies_text(now: int, before: int, cards: str) -> str:
    if not now:
        return say(_("Left out: %(cards)s"), cards=cards)
    if not before:
        return say(_("Added, %(now)d of each: %(cards)s"), now=now, cards=cards)
    return say(_("%(now)d of each instead of %(before)d: %(cards)s"), now=now, before=before, cards=cards)
