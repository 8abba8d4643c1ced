"""Verteidiger: the action turns against the attacker, or doesn't happen."""

from games.engine.mad.action import Action, Undone, distinct, merged
from games.engine.mad.answers.answering import Answer, Answering, Ruling, when_not_hit
from games.engine.mad.answers.na_gut import overruling
from games.engine.mad.answers.shares import aim, own
from games.engine.mad.answers.x_mal import multiply
from games.engine.mad.state import NOBODY, Link
from games.engine.mad.uses import Use


def _on_a_defence_that_cancelled(me: Answering) -> Ruling:
    """The attacker brings the action back."""
    return [Use("insist" if me.top.role == "overrule" else "restore")] if me.may_restore() else None


def _on_na_gut(me: Answering) -> Ruling:
    """It undoes what Na gut named, or takes over the picking."""
    if me.is_on_naming():
        return overruling(me)
    return [Use("picker", aims=[me.seat])] if me.action.subject == "picker" and not me.action.bound else None


def _on_x_mal(me: Answering) -> Ruling:
    """It is times 0, or by an option turns the action. On the number, it strikes out only that."""
    action = me.action
    if action.bound:  # Whoever bound this seat to supply the number must now do so.
        return [Use("bind", aims=[action.bound.by])]
    if action.subject == "factor":
        return [Use("strike")]
    if not action.lacks_factor:
        return None
    if me.position.options.defended_x_mal == "zero" or action.effect.verteidiger == "cancel":
        return [Use("cancel")]
    return [Use("deflect" if me.top_answer == "x-mal" else "reflect")]


def _on_the_action(me: Answering) -> Ruling:
    """It turns an attack, and cancels a Tauschen or a Joker. Welch dummer Fehler doesn't take it."""
    return [Use(role)] if (role := me.action.effect.verteidiger) else []


def reflect(action: Action, link: Link, at: int) -> None:
    """Send the action back to the attacker."""
    action.top_shares = own(action, link)
    for share in action.top_shares:
        aim(share, share.attacker, link.seat, at)
        if action.kind == "give":
            share.partner = link.seat
    if action.lacks_factor:
        action.before_x_mal = merged(action.live())
    else:
        action.subject = "shares"


def deflect(action: Action, link: Link, at: int) -> None:
    """Turn the action against the seat that laid X-Mal."""
    for share in own(action, link):
        share.attacker = action.x_mal_by
    reflect(action, link, at)


def cancel(action: Action, link: Link, at: int) -> None:
    action.top_shares = action.addressed()
    attackers = [share.attacker for share in action.top_shares]
    by = distinct([*attackers, action.x_mal_by if action.lacks_factor else NOBODY])
    action.undone, action.subject = Undone(by, action.subject), "shares"
    for share in action.top_shares:
        share.off = True


def strike(action: Action, link: Link, at: int) -> None:
    """Void X-Mal's number, so that a new one is wanted."""
    action.undone = Undone([action.factor_by], "factor")
    action.shares = merged(action.before_x_mal)
    action.top_shares, action.subject = list(action.shares), "missing_factor"


def restore(action: Action, link: Link, at: int) -> None:
    if action.lacks_factor:
        multiply(action, action.factor or 0, action.factor_by)
        return
    for share in action.top_shares:
        share.off = False
    action.subject = action.undone.subject if action.undone else "shares"


ANSWER = Answer(
    rules=(_on_a_defence_that_cancelled, when_not_hit, _on_na_gut, _on_x_mal, _on_the_action),
    operations=(reflect, deflect, cancel, strike, restore),
)
