"""The cards' names, and what each does in a sentence or two."""

from collections.abc import Iterable

from django.utils.translation import gettext

from games.engine import Json, NewCard, Variant
from games.text.by_game import BY_GAME
from games.text.isolation import isolated
from games.text.words import NO_NAMES, Names, coloured, in_active_language, listed


def new_card_names(variant: Variant) -> dict[str, str]:
    """Return the names of a variant's new cards by id, to be added to a game's `Names`."""
    return {card: name for each in variant.new_cards.items() for card, name in _names_of(*each).items()}


def _names_of(kind: str, new: NewCard) -> dict[str, str]:
    name = isolated(in_active_language(new.name))
    return dict(zip(new.ids(kind), [coloured(each, name) for each in new.colours] or [name], strict=True))


def card_name(card: str, names: Names = NO_NAMES) -> str:
    """Return the name of a card of any game. An id that no game knows is its own name."""
    return names.get(card) or next(filter(None, (game.card_name(card) for game in BY_GAME.values())), card)


def kind_name(variant: Variant, kind: str) -> str:
    """Return the name of one of a variant's cards, or of a kind of them."""
    if new := variant.new_cards.get(kind):
        return isolated(in_active_language(new.name))
    if name := BY_GAME[variant.game].kind_names.get(kind):
        return gettext(name)
    colourless = kind.partition("-")[2]
    new = variant.new_cards.get(colourless)
    return card_name(kind, _names_of(colourless, new) if new else NO_NAMES)


def card_names(cards: Iterable[str], names: Names = NO_NAMES) -> str:
    """List cards for a sentence, where "zu toll" and "Na gut!" need quotation marks to read as names."""
    quoted = gettext("“%(card)s”")
    return listed(
        quoted % {"card": card_name(card, names)}
        if any(game.needs_quotes(card, names) for game in BY_GAME.values())
        else card_name(card, names)
        for card in cards
    )


def card_texts(variant: Variant) -> dict[str, dict[str, str]]:
    """Return the `name` and the `text` of each card in the deck."""
    names, card_text = new_card_names(variant), BY_GAME[variant.game].card_text
    return {card: {"name": card_name(card, names), "text": card_text(variant, card)} for card in variant.deck}


def card_art(variant: Variant, card: str) -> Json | None:
    """Return what a picture of the card must show beyond its id."""
    return BY_GAME[variant.game].card_art(variant, card)


def card_points(variant: Variant, card: str) -> int | None:
    return BY_GAME[variant.game].card_points(variant, card)
