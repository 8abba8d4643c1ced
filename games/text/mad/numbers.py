"""The numbers in words, with the points and effects that a variant gives them."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.engine import Json, Variant
from games.engine.mad.cards import CARDS
from games.engine.mad.numbers import NUMBER_CARDS
from games.engine.mad.vocabulary import EFFECTS
from games.text.mad.effects import effect_text
from games.text.words import listed, say


def number_rule(variant: Variant, card: str) -> str:
    """Say what a number's effect does. Empty if it has none."""
    row = variant.mad_rules.cards[card]
    if not row.new:
        return ""
    rule = effect_text(row.effect, row.amount, variant.numbers[row.kind].hits)
    as_last_card = gettext("As your last card it has no effect.")
    return f"{rule} {as_last_card}" if EFFECTS[row.effect].refills else rule


def number_text(variant: Variant, card: str) -> str:
    """Say what a number in a colour does, or else where it goes."""
    if rule := number_rule(variant, card):
        return rule
    if variant.mad_rules.options.blitzing:
        return gettext("Goes on its colour or its number. Blitz it on an identical card.")
    return gettext("Goes on its colour or its number.")


def printed_rule(variant: Variant, card: str) -> str:
    """Say the effect for a card on paper, where words take the place of the points on its face."""
    rule, row = number_rule(variant, card), variant.mad_rules.cards[card]
    if not rule or row.points == row.number:
        return rule
    counts = ngettext("It counts %(count)s point.", "It counts %(count)s points.", row.points)
    return f"{rule} {counts % {'count': row.points}}"


def number_art(variant: Variant, card: str) -> Json | None:
    """Return what the face of a number shows of its effect and points, if the variant has changed either."""
    row = variant.mad_rules.cards[card]
    if row == CARDS[card]:
        return None
    return {"effect": row.effect if row.new else None, "amount": row.amount, "points": row.points}


def own_points(variant: Variant) -> dict[str, int]:
    """Return the points of the numbers that don't count their value."""
    points = {face: variant.mad_rules.cards[cards[0]].points for face, cards in NUMBER_CARDS.items()}
    return {face: each for face, each in points.items() if each != int(face)}


def points_rule(variant: Variant) -> str:
    own = [
        say(_("each %(number)s counts %(points)d"), number=face, points=points)
        for face, points in own_points(variant).items()
    ]
    if not own:
        return gettext("Numbers count their value.")
    return say(_("Numbers count their value, but %(exceptions)s."), exceptions=listed(own))
