"""MAD's presets and cards: their names, and what each is or does."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, NewCard, Variant
from games.engine.mad.blanks import DESIGNS
from games.engine.mad.cards import CARDS, CATCH
from games.engine.mad.vocabulary import EFFECTS
from games.engine.shapes import SUITS
from games.text.mad.effects import effect_text
from games.text.mad.numbers import number_art, number_text
from games.text.words import Names, coloured, in_active_language, say, seconds, word

PRESETS = {
    "mad": ("MAD", _("All 182 cards and every house rule. Loud, unfair and the real thing.")),
    "mad-starter": (_("MAD for starters"), _("Blitzing and defending, without the 23 house cards.")),
    "mad-parker": (
        _("MAD from the box"),
        _("The 76 cards of 1979. No blitzing, and the first one out wins."),
    ),
}
_SPECIALS: dict[str, tuple[str, str]] = {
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
    "na-gut": (
        "Na gut!",
        _("Blitz it when somebody gets cards: you pick them, in a look of only %(seconds)s."),
    ),
    "whys": ("Whys?", _("Passes an attack on you to the next player, who wishes the colour.")),
    "hmpf": ("Hmpf", _("You take the attack, and so does the attacker.")),
    "bssss": ("Bssss", _("Blitz it to send the card beneath back. Its player must lay a green one instead.")),
    "ba": ("Ba", _("Stands for any card of the deck.")),
}
"""Name and text by kind."""
_NAMING_THE_WISH = ("wish", "free", "recall")
"""The effects whose own sentence says that a colour is wished."""

_IN_A_MATCH = {
    "joker": _("Ends the deal, if you like. Each hand scores its points, but exactly 33 score nothing."),
    "antijoker": _("Ends the deal, if you like. Each hand scores what it lacks to the highest."),
}


def built_in_name(card: str) -> str | None:
    """Return the name of one of MAD's own cards or kinds. Specials stay German in every language."""
    if card in _SPECIALS:
        return _SPECIALS[card][0]
    if not (row := CARDS.get(card)):
        return gettext("the catch") if card == CATCH else None
    colour = row.colour or SUITS[0]
    return coloured(colour, _SPECIALS[row.kind][0]) if row.special else f"{word(colour)} {row.number}"


def card_name(card: str, names: Names) -> str:
    return names.get(card) or built_in_name(card) or card


def is_wild(card: str, names: Names) -> bool:
    """Return whether it is a wild. A new card, known from `names`, is unless its id starts with a colour."""
    return CARDS[card].wild if card in CARDS else card in names and card.partition("-")[0] not in SUITS


def _new_card(variant: Variant, card: str) -> NewCard | None:
    return next((new for kind, new in variant.new_cards.items() if card in new.ids(kind)), None)


def new_card_rule(new: NewCard, *, in_a_match: bool = False) -> str:
    """Say what a new card really does, whatever its author has written on it."""
    design, takes = DESIGNS[new.effect], EFFECTS[new.effect]
    ends_deal = in_a_match and new.effect == "end"
    sentences = [
        gettext(_IN_A_MATCH["joker"]) if ends_deal else effect_text(new.effect, new.amount, new.hits)
    ]
    if new.then:
        sentences.append(
            effect_text(new.then, new.then_amount, "victims" if new.hits == "others" else "victim")
        )
    if not new.colours and new.effect not in _NAMING_THE_WISH:
        sentences.append(effect_text("wish"))
    if new.blitz and not design.blitz_only:
        sentences.append(gettext("Can be blitzed."))
    if not new.defend and takes.defences:
        sentences.append(gettext("There is no defence."))
    return " ".join(sentences)


def card_text(variant: Variant, card: str) -> str:
    """Say what the card does. An author's own words follow that, in quotation marks."""
    if new := _new_card(variant, card):
        rule = new_card_rule(new, in_a_match=bool(variant.options.get("target_score")))
        own = in_active_language(new.text)
        return say(_("%(rule)s “%(text)s”"), rule=rule, text=own) if own not in rule else rule
    kind, options = card if card in _SPECIALS else CARDS[card].kind, variant.options
    if kind == "zieh-eine" and options.get("zieh_eine_hits") == "all":
        return gettext("Every other player draws a card.")
    if kind not in _SPECIALS:
        return number_text(variant, card)
    if kind == "na-gut":
        return say(_SPECIALS[kind][1], seconds=seconds(variant.mad_rules.options.peek_seconds))
    text = gettext((options.get("target_score") and _IN_A_MATCH.get(kind)) or _SPECIALS[kind][1])
    if kind == "joker" and (most := options.get("joker_max_hand")):
        limit = ngettext("Only as your last card.", "Only from a hand of at most %(most)d cards.", most)
        return f"{text} {limit % {'most': most}}"
    return text


def card_art(variant: Variant, card: str) -> Json | None:
    new = _new_card(variant, card)
    if not new:
        return number_art(variant, card)
    effects = {key: getattr(new, key) for key in ("effect", "amount", "then", "then_amount")}
    return {"emblem": new.emblem, "name": in_active_language(new.name), **effects}
