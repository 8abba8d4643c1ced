"""A variant on paper: what its cards say, and its rules for one page. The script lays out the sheets."""

from django.conf import settings
from django.utils.translation import gettext

from games.engine import GAMES, Json, Variant
from games.learn.rulebook.contents import Contents
from games.learn.rulebook.overview import paragraphs
from games.learn.rulebook.rulebook import Rulebook
from games.services import descriptions
from games.text.by_game import BY_GAME


def print_deck(rulebook: Rulebook) -> Json:
    variant, contents = rulebook.variant, rulebook.contents
    chapters = [
        {"title": gettext(chapter.title), "paragraphs": paragraphs(contents, written)}
        for chapter, written in (contents.on_paper | contents.chapters).items()
        if contents.has(chapter.needs)
    ]
    if untold := _house_rules(contents, {line for each in chapters for line in each["paragraphs"]}):
        chapters.append({"title": gettext("Also in this variant"), "paragraphs": untold})
    cards = [_card(rulebook, kind, card) for kind, cards in contents.kinds.items() for card in cards]
    specials = _specials(cards)
    return {
        "variant": descriptions.describe(variant),
        "size": len(variant.cards()),
        "second_deck_above": _second_deck_above(variant),
        "cards": cards,
        "chapters": chapters,
        "ladder": [[rulebook.mention(card) for card in step] for step in contents.ladder()],
        "specials": specials,
        "fan": _spread([card["id"] for card in specials or cards]),
        # A game's address is of no use to whoever is handed the page, and an invite's would let them in.
        "address": "" if rulebook.source.table_url else settings.SITE_URL + rulebook.links.home,
    }


def _card(rulebook: Rulebook, kind: str, card: str) -> Json:
    rule, saying = rulebook.contents.printed_words(card)
    copies = rulebook.variant.copies(card)
    return {"id": card, "name": rulebook.deck.name(kind), "rule": rule, "saying": saying, "copies": copies}


def _specials(cards: list[Json]) -> list[Json]:
    """Return the cards that carry a rule. Those that differ only in colour are counted as one."""
    alike: dict[tuple[str, str], list[Json]] = {}
    for card in cards:
        if card["rule"]:
            alike.setdefault((card["name"], card["rule"]), []).append(card)
    return [same[0] | {"copies": sum(each["copies"] for each in same)} for same in alike.values()]


def _spread(cards: list[str]) -> list[str]:
    """Return the first, the middle and the last."""
    return list(dict.fromkeys([cards[0], cards[len(cards) // 2], cards[-1]]))


def _house_rules(contents: Contents, told: set[str]) -> list[str]:
    """Return the rule of each option that is not at its default, unless a chapter has `told` it."""
    game = contents.variant.game
    usual, words = GAMES[game].options_type(), BY_GAME[game].options
    changed = {name: value for name, value in contents.options.items() if value != getattr(usual, name)}
    return [rule for name, value in changed.items() if (rule := words[name].rule(value)) not in told]


def _second_deck_above(variant: Variant) -> int | None:
    """Return the most players who do without the second deck, if that joins only for more."""
    size = len(variant.cards())
    seats = range(variant.min_seats, variant.max_seats + 1)
    return next((count - 1 for count in seats if len(variant.for_seats(count).cards()) > size), None)
