"""What Potz Blitz (+1) does on each card, rule by rule.

A rule returns None if it isn't about the top card, and an empty list if it forbids Potz Blitz there.
"""

from games.engine.mad.answering import Answering
from games.engine.mad.undoing import further_lifts
from games.engine.mad.uses import Use, naming

Ruling = list[Use] | None


def uses(me: Answering) -> list[Use]:
    """Go by the first rule that is about the top card."""
    rules = (_on_na_gut, _on_whys, _on_x_mal, _on_gib_zwei_twice, _on_nothing, _on_hmpf, _on_blitzableiter)
    for rule in rules:
        if (ruling := rule(me)) is not None:
            return ruling
    return _on_the_action(me)


def _on_na_gut(me: Answering) -> Ruling:
    """It can't be laid."""
    return [] if me.top_answer == "pick" else None


def _on_whys(me: Answering) -> Ruling:
    """The action goes one seat further, and that seat wishes. A second Potz Blitz moves it on again."""
    top = me.top
    on_whys = me.top_answer == "forward" and top.role not in ("leave", "overrule")
    moved_on = me.top_answer == "add" and top.role in ("redirect", "bind", "picker")
    if not (on_whys or moved_on):
        return None
    further = me.state.others(top.aims[0])[:1]
    role = "redirect" if top.role == "forward" else top.role
    return [Use(role, aims=further, wisher=further[0] if on_whys else None)]


def _on_x_mal(me: Answering) -> Ruling:
    """It is the number 1, unless one seat is bound to supply the number. On the number, it adds 1 to that."""
    if me.action.lacks_factor:
        return [] if me.action.bound else [Use("factor")]
    return [Use("raise")] if me.action.subject == "factor" else None


def _on_gib_zwei_twice(me: Answering) -> Ruling:
    """Where one Gib zwei has cancelled another, whoever laid the second gives one card."""
    cancelled = me.top.role == "cancel" and me.action.kind == me.position.cards[me.top.face].effect == "give"
    return [Use("give_one")] if cancelled else None


def _on_nothing(me: Answering) -> Ruling:
    """It can't add to what is cancelled, to who picks the cards, or to who is on turn next."""
    return [] if not me.action.addressed() or me.action.subject == "picker" or me.top.role == "send" else None


def _on_hmpf(me: Answering) -> Ruling:
    """It names one more victim. So does a Potz Blitz on one that has named a victim for a copied action."""
    if me.top.role not in ("mirror", "duplicate"):
        return None
    return naming("duplicate", me.targets(but=me.action.victims()))


def _on_blitzableiter(me: Answering) -> Ruling:
    """It names a second seat that gets the whole action. An option says if that can be the same seat."""
    if me.top_answer != "redirect" or me.top.role not in ("redirect", "hand_over"):
        return None
    if me.action.kind == "mix":
        return naming("duplicate", me.targets(but=me.action.victims()))
    same_allowed = me.position.options.potz_blitz_same_victim
    return naming("duplicate", me.targets(but=[] if same_allowed else me.top.aims))


def _on_the_action(me: Answering) -> list[Use]:
    """On any other card, the action's row in `EFFECTS` says what grows by one."""
    action = me.action
    match action.effect.add:
        case "more":  # The amount, as of Wollig or Du nicht.
            return [Use("more")]
        case "another":  # The victims, as of Hosen runter or Tauschen.
            partners = [action.addressed()[0].partner] if action.kind == "swap" else []
            return naming("another", me.targets(but=action.victims() + partners))
        case "raise":  # A number.
            return [Use("raise")] if me.state.pile[-1].number is not None else []
        case "extend":  # The weekday of Ach Nö, or what it lifts.
            return [Use("extend")] * bool(action.weekday) + further_lifts(me, "extend")
    return []
