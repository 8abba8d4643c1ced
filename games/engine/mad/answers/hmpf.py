"""Hmpf: the victim takes the action, and so does the attacker."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.answers.answering import Answer, Answering, Ruling, when_not_hit
from games.engine.mad.answers.na_gut import overruling
from games.engine.mad.answers.shares import aim, join, own
from games.engine.mad.state import NOBODY, Link, Share
from games.engine.mad.uses import ANY_COLOUR, Use, optionally
from games.engine.moves import OneOf


def _is_on_hmpf(me: Answering) -> bool:
    return me.top_answer == "hmpf" and me.top.role != "overrule"


def _own_share(me: Answering) -> Share:
    return next(share for share in me.action.defensible() if share.victim == me.seat)


def _on_a_hmpf_that_cancelled(me: Answering) -> Ruling:
    """A third Hmpf brings the first one back."""
    return [Use("restore")] if _is_on_hmpf(me) and me.may_restore() else None


def _on_na_gut(me: Answering) -> Ruling:
    """Only by an option. It then undoes what Na gut named, or shows the picker's hand."""
    allowed = me.position.options.hmpf_on_na_gut
    if me.is_on_naming():
        return overruling(me) if allowed else []
    if me.action.subject == "picker":
        return [Use("glance")] if allowed else []
    return [] if me.top_answer == "na-gut" and not allowed else None


def _on_x_mal(me: Answering) -> Ruling:
    """Not before the number lies."""
    return [] if me.action.lacks_factor else None


def _on_hmpf(me: Answering) -> Ruling:
    """It cancels that Hmpf, so only the first victim is hit."""
    is_second_victim = _is_on_hmpf(me) and any(share.victim == me.seat for share in me.action.addressed())
    return [Use("cancel")] if is_second_victim else None


def _on_schpock(me: Answering) -> Ruling:
    """Only by an option. Its player then takes the Schpock."""
    return [Use("mirror")] * me.position.options.hmpf_on_schpock if me.action.kind == "take" else None


def _on_mischt_mal(me: Answering) -> Ruling:
    """The attacker mixes too, so it is no use against one who already does."""
    return [] if me.action.kind == "mix" and _own_share(me).attacker in me.action.victims() else None


def _on_mach_mal(me: Answering) -> Ruling:
    """It must wish the demanded colour, and may demand one of the attacker."""
    if me.action.kind != "demand" or not (colour := _own_share(me).colour):
        return None
    return optionally([Use("mirror", {"colour": OneOf([colour])})], "demand", ANY_COLOUR)


def _on_the_action(me: Answering) -> Ruling:
    return [Use("mirror")] if me.action.effect.hmpf else []


def mirror(action: Action, link: Link, at: int) -> None:
    """Make the action hit the attacker too."""
    shares = own(action, link)
    copies = [replace(share, mirrored=True, barring=True, picker=NOBODY) for share in shares]
    for copy in copies:
        aim(copy, copy.attacker, link.seat, at)
        if action.kind in ("give", "take"):
            copy.partner = link.seat
        if action.kind in ("recall", "take"):  # What the attacker takes up is its own card.
            copy.colour, copy.amount = link.keys["colour"], 1
        elif action.kind == "demand":
            copy.colour = link.keys.get("demand")
    if action.kind == "demand":  # Hmpf's wish has made the colour once.
        shares[0].amount -= 1
        copies = copies if "demand" in link.keys else []
    join(action, copies)


def glance(action: Action, link: Link, at: int) -> None:
    """See the hand of whoever picks."""
    action.glances += [(link.seat, share.picker) for share in action.addressed()[:1]]


ANSWER = Answer(
    rules=(
        _on_a_hmpf_that_cancelled,
        when_not_hit,
        _on_na_gut,
        _on_x_mal,
        _on_hmpf,
        _on_schpock,
        _on_mischt_mal,
        _on_mach_mal,
        _on_the_action,
    ),
    operations=(mirror, glance),
)
