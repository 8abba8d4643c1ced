"""Potz Blitz (+1): the action grows by one."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.answers.ach_noe import further_lifts
from games.engine.mad.answers.answering import Answer, Answering, Ruling
from games.engine.mad.answers.shares import aim, join
from games.engine.mad.answers.x_mal import multiply
from games.engine.mad.state import NOBODY, Link, Share
from games.engine.mad.uses import Use, naming
from games.engine.shapes import WEEKDAYS


def _on_na_gut(me: Answering) -> Ruling:
    """It can't be laid."""
    return [] if me.top_answer == "na-gut" else None


def _on_whys(me: Answering) -> Ruling:
    """The action goes one seat further, and that seat wishes. A second Potz Blitz moves it on again."""
    top = me.top
    on_whys = me.top_answer == "whys" and top.role not in ("leave", "overrule")
    moved_on = me.top_answer == "potz-blitz" and top.role in ("redirect", "bind", "picker")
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
    if me.top_answer != "blitzableiter" or me.top.role not in ("redirect", "hand_over"):
        return None
    if me.action.kind == "mix":
        return naming("duplicate", me.targets(but=me.action.victims()))
    same_allowed = me.position.options.potz_blitz_same_victim
    return naming("duplicate", me.targets(but=[] if same_allowed else me.top.aims))


def _on_the_action(me: Answering) -> Ruling:
    """On any other card, the effect says what grows by one."""
    action = me.action
    match action.effect.potz_blitz:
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


def _point(share: Share, link: Link) -> Share:
    """The one point that Potz Blitz adds to a share."""
    extra = replace(share, amount=1, terms=[("plus", 1)], times_hit=0, barring=True, picker=NOBODY, off=False)
    return aim(extra, share.victim, link.seat, share.aimed)


def more(action: Action, link: Link, at: int) -> None:
    last_by_victim = {share.victim: share for share in action.addressed()}
    points = [_point(share, link) for share in last_by_victim.values()]
    if action.kind == "demand":
        for point in points:
            point.colour = link.keys.get("colour", point.colour)
    join(action, points)


def another(action: Action, link: Link, at: int) -> None:
    whole = replace(_point(action.addressed()[0], link), times_hit=1)
    join(action, [aim(whole, link.aims[0], link.seat, at)])


def duplicate(action: Action, link: Link, at: int) -> None:
    copies = [replace(share, barring=True) for share in action.addressed()]
    for copy in copies:
        if action.kind in ("recall", "take"):
            copy.mirrored = False
        if action.kind == "take":
            copy.partner = link.aims[0]
        aim(copy, copy.victim if action.kind == "take" else link.aims[0], link.seat, at)
    join(action, copies[:1] if action.kind == "mix" else copies)


def give_one(action: Action, link: Link, at: int) -> None:
    """Gib zwei, Gib zwei, Potz Blitz: the second giver gives one card to the first."""
    cancelled = action.top_shares[0]
    point = replace(_point(cancelled, link), partner=cancelled.victim)
    join(action, [aim(point, cancelled.partner, link.seat, at)])


def raise_(action: Action, link: Link, at: int) -> None:
    if action.subject == "factor":
        multiply(action, (action.factor or 0) + 1, link.seat)
    elif action.number is not None:
        action.number += 1


def extend(action: Action, link: Link, at: int) -> None:
    """On Ach Nö: make it the next weekday, and add a second hand or kind."""
    if action.weekday:
        action.weekday = WEEKDAYS[(WEEKDAYS.index(action.weekday) + 1) % len(WEEKDAYS)]
    action.lifts += [link.keys["lift"]] if "lift" in link.keys else []
    action.unspoils += [link.keys["unspoil"]] if "unspoil" in link.keys else []


ANSWER = Answer(
    rules=(
        _on_na_gut,
        _on_whys,
        _on_x_mal,
        _on_gib_zwei_twice,
        _on_nothing,
        _on_hmpf,
        _on_blitzableiter,
        _on_the_action,
    ),
    operations=(more, another, duplicate, give_one, raise_, extend),
)
