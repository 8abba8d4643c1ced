"""How a variant departs from another."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext

from games.engine import Variant
from games.learn.rulebook.deck import Deck, first_preset, options_of, preset_of, title_of
from games.learn.rulebook.texts.options import ANY_NUMBER, OPTIONS
from games.text.words import listed, say


@dataclass(frozen=True)
class Difference:
    now: str
    before: str = ""


@dataclass(frozen=True)
class Comparison:
    title: str
    base: str
    differences: list[Difference]


def tell_option(game: str, name: str, value: object) -> str:
    option = OPTIONS[game].get(name)
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    sentence = option and option.says.get(ANY_NUMBER if is_number else value)
    shown = f"{value:g}" if isinstance(value, float) else value
    return say(sentence, value=shown) if sentence else f"{name}: {shown}"


def comparisons(variant: Variant) -> list[Comparison]:
    """With its preset, and of that with the game's first preset. One without differences is left out."""
    preset = preset_of(variant)
    steps = ((variant, preset), (preset, first_preset(variant.game)))
    found = [Comparison(title_of(new), title_of(old), differences(new, old)) for new, old in steps]
    return [comparison for comparison in found if comparison.differences]


def differences(variant: Variant, base: Variant) -> list[Difference]:
    found = [
        Difference(*both) for both in zip(_sizes(variant), _sizes(base), strict=True) if both[0] != both[1]
    ]
    usual = options_of(base)
    for name, value in options_of(variant).items():
        if value != usual[name]:
            found.append(
                Difference(*(tell_option(variant.game, name, each) for each in (value, usual[name])))
            )
    deck, base_deck = Deck(variant), Deck(base)
    return found + _copies(deck, base_deck) + _own_cards(deck, base_deck)


def _own_cards(deck: Deck, base: Deck) -> list[Difference]:
    """What MAD's new cards do, and each rank of Shithead that has another value or other powers."""
    if deck.variant.game == "mad":
        kinds = [kind for kind in deck.kinds if kind in deck.variant.new_cards]
    else:
        ranks, usual = deck.variant.shithead_rules().ranks, base.variant.shithead_rules().ranks
        kinds = [card for card in deck.kinds if ranks[card] != usual[card]]

    def told(each: Deck, kind: str) -> str:
        return f"{each.name(kind)}: {each.cards[each.picture(kind)]['text']}" if kind in each.kinds else ""

    return [Difference(told(deck, kind), told(base, kind)) for kind in kinds]


def _sizes(variant: Variant) -> list[str]:
    hand = ngettext("A hand has %(count)d card.", "A hand has %(count)d cards.", variant.hand_size)
    return [
        say(_("For %(least)d to %(most)d players."), least=variant.min_seats, most=variant.max_seats),
        hand % {"count": variant.hand_size},
    ]


def _copies(deck: Deck, base: Deck) -> list[Difference]:
    """A change that all cards of a kind share is told once, for the kind."""
    names: dict[tuple[int, int], list[str]] = {}
    for kind in base.kinds | deck.kinds:
        cards = dict.fromkeys([*base.kinds.get(kind, ()), *deck.kinds.get(kind, ())])
        counts = {card: (deck.variant.deck.get(card, 0), base.variant.deck.get(card, 0)) for card in cards}
        shared = len(cards) > 1 and len(set(counts.values())) == 1
        for card, (now, before) in ({kind: counts[next(iter(cards))]} if shared else counts).items():
            if now != before:
                names.setdefault((now, before if now else 0), []).append((deck if now else base).name(card))
    return [Difference(_tell_copies(now, before, listed(each))) for (now, before), each in names.items()]


def _tell_copies(now: int, before: int, cards: str) -> str:
    if not now:
        return say(_("Left out: %(cards)s"), cards=cards)
    if not before:
        return say(_("Added, %(now)d of each: %(cards)s"), now=now, cards=cards)
    return say(_("%(now)d of each instead of %(before)d: %(cards)s"), now=now, before=before, cards=cards)
