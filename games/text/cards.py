"""The cards' names, and what each does in a sentence or two."""

from collections.abc import Iterable

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, NewCard, Variant
from games.engine.mad.cards import CARDS
from games.engine.shapes import SUITS
from games.engine.shithead.cards import RANKS
from games.text.shithead import rank_name, rank_text
from games.text.words import NO_NAMES, Names, listed, spoken, word

_MAD: dict[str, tuple[str, str]] = {
    "welche-seite": (
        "Welche Seite?",
        _("Choose the direction of play. With two players left, the other one skips."),
    ),
    "zieh-eine": (
        "Zieh eine",
        _("The next player draws a card, or adds a Zieh eine and passes the debt on."),
    ),
    "gib-zwei": (
        "Gib zwei",
        _("Give two of your cards to a player of your choice. Another Gib zwei cancels it."),
    ),
    "du-nicht": ("Du nicht!", _("The next player skips a turn, but may still blitz.")),
    "murks-3": ("Murks 3", _("Goes only on a 3, and only on Fridays. The colour stays.")),
    "666": ("666", _("Can only be blitzed: on three sixes in a row, or on X-Mal, where it counts 18.")),
    "zu-toll": ("zu toll", _("Wish a colour. Purple counts too.")),
    "wollig": (
        "Wollig",
        _("Wish a colour, and name a player who draws three. Another Wollig sends six back."),
    ),
    "tauschen": ("Tauschen", _("Swap hands with a player, if you like, and wish a colour.")),
    "verteidiger": (
        "Verteidiger",
        _("Turns an attack on you back on the attacker, or stops it. On your turn it is a wish."),
    ),
    "joker": ("Joker", _("Ends the game, if you like. The most points lose, but exactly 33 never do.")),
    "mib": ("MIB", _("A wish that you can blitz on any card.")),
    "wuell-einer": (
        "Wüll einer?",
        _("Wish a colour. Everybody else may blitz a card of that colour, or a wild."),
    ),
    "hosen-runter": ("Hosen runter", _("A player of your choice plays with open cards from now on.")),
    "madig": ("MADig", _("Blitz it on a last card or a Joker: its player draws three.")),
    "du-arsch": (
        "Du Arsch",
        _("The victim trades all specials for new cards. Blitz it on a card that annoys you, and say why."),
    ),
    "och": ("Och", _("Everybody gives the victim one card.")),
    "x-trem": ("X-Trem Tausching", _("All hands move on by one seat.")),
    "geht-eine": ("Geht eine?", _("Everybody draws a card blind from the next player.")),
    "mischt-mal": (
        "Mischt mal",
        _("Two players shuffle their hands together and share them out. An odd card is thrown for."),
    ),
    "geht-gar-nicht": (
        "Das geht ja gar nicht!",
        _(
            "Voids the card beneath and spoils all its copies. Spoiled coloured cards can be played only "
            "on Mondays, and spoiled wilds only wish a colour."
        ),
    ),
    "dummer-fehler": (
        "Welch dummer Fehler!",
        _("The victim may lay no specials for a round. Verteidiger is no help."),
    ),
    "antijoker": ("Antijoker", _("Ends the game, if you like. The fewest points lose.")),
    "mach-mal": (
        "Mach mal",
        _("The victim must make the colour that you demand, and draws until that works."),
    ),
    "schpock": ("Schpock", _("Take the card beneath into your hand. Its action still happens.")),
    "ach-noe": ("Ach Nö!", _("Cancels one action or lasting effect. You may also wish a weekday.")),
    "blitzableiter": (
        "Blitzableiter",
        _("Blitz it to aim an action at somebody else. A defence then hits you."),
    ),
    "potz-blitz": (
        "Potz Blitz",
        _("Can only be blitzed. Adds one to the card beneath: a card, a victim or a point."),
    ),
    "x-mal": ("X-Mal", _("Blitz it, and the next number blitzed multiplies the action.")),
    "na-gut": ("Na gut!", _("Blitz it when somebody gets cards: you have a quick look and pick them.")),
    "whys": ("Whys?", _("Passes an attack on you to the next player, who wishes the colour.")),
    "hmpf": ("Hmpf", _("You take the attack, and so does the attacker.")),
    "bssss": ("Bssss", _("Blitz it to send the card beneath back. Its player must lay a green one instead.")),
    "ba": ("Ba", _("Stands for any card of the deck.")),
}
_NUMBER = _("Goes on its colour or its number. Blitz it on an identical card.")


def new_card_names(variant: Variant) -> dict[str, str]:
    """To be added to the `Names` of a table."""
    names: dict[str, str] = {}
    for kind, new in variant.new_cards.items():
        name = spoken(new.name)
        in_colours = [
            gettext("%(colour)s %(card)s") % {"colour": word(each), "card": name} for each in new.colours
        ]
        names |= dict(zip(new.ids(kind), in_colours or [name], strict=True))
    return names


def card_name(card: str, names: Names = NO_NAMES) -> str:
    """MAD's own special cards keep their German names in every language."""
    if card in names:
        return names[card]
    if card in _MAD:
        return _MAD[card][0]
    if card not in CARDS:
        return rank_name(card)
    row = CARDS[card]
    colour = word(row.colour or SUITS[0])
    if row.special:
        return gettext("%(colour)s %(card)s") % {"colour": colour, "card": _MAD[row.kind][0]}
    return f"{colour} {row.number}"


def card_names(cards: Iterable[str], names: Names = NO_NAMES) -> str:
    """In a sentence, "zu toll" and "Na gut!" need quotation marks to read as names."""
    quoted = gettext("“%(card)s”")
    return listed(
        quoted % {"card": card_name(card, names)} if _is_wild(card, names) else card_name(card, names)
        for card in cards
    )


def _is_wild(card: str, names: Names) -> bool:
    return CARDS[card].wild if card in CARDS else card in names and card.partition("-")[0] not in SUITS


def _new_card(variant: Variant, card: str) -> NewCard | None:
    return next((new for kind, new in variant.new_cards.items() if card in new.ids(kind)), None)


def _card_text(variant: Variant, card: str) -> str:
    if variant.game == "shithead":
        return rank_text(variant, card)
    if new := _new_card(variant, card):
        return spoken(new.text)
    kind, options = card if card in _MAD else CARDS[card].kind, variant.options
    if kind == "zieh-eine" and options.get("zieh_eine_hits") == "all":
        return gettext("Every other player draws a card.")
    if kind not in _MAD:
        return (
            gettext(_NUMBER)
            if options.get("blitzing", True)
            else gettext("Goes on its colour or its number.")
        )
    text = gettext(_MAD[kind][1])
    if kind == "joker" and (most := options.get("joker_max_hand")):
        limit = ngettext("Only as your last card.", "Only from a hand of at most %(most)d cards.", most)
        return f"{text} {limit % {'most': most}}"
    return text


def card_texts(variant: Variant) -> dict[str, dict[str, str]]:
    names = new_card_names(variant)
    return {
        card: {"name": card_name(card, names), "text": _card_text(variant, card)} for card in variant.deck
    }


def card_art(variant: Variant, card: str) -> Json | None:
    """What a picture of the card must show that its id doesn't tell."""
    if variant.game == "shithead":
        return {"powers": (variant.ranks.get(card) or RANKS[card]).powers}
    new = _new_card(variant, card)
    return {"emblem": new.emblem, "name": spoken(new.name)} if new else None
