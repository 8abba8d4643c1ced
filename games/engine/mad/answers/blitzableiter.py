"""Blitzableiter: the action goes to another victim, and a defence then hits its player."""

from msgspec.structs import replace

from games.engine.mad.action import Action, Bound, distinct
from games.engine.mad.answers.ach_noe import further_lifts
from games.engine.mad.answers.answering import Answer, Answering, Ruling, first_ruling
from games.engine.mad.answers.shares import address, aim
from games.engine.mad.cards import CARDS
from games.engine.mad.state import NOBODY, Link
from games.engine.mad.uses import ANY_DAY, Use, naming, optionally
from games.engine.moves import OneOf


def _on_nothing(me: Answering) -> Ruling:
    """What is cancelled can't be aimed."""
    return None if me.action.addressed() else []


def _on_whys(me: Answering) -> Ruling:
    """The seat that it names also wishes the colour."""
    if not me.is_on_whys():
        return None
    return [replace(use, wisher=NOBODY) for use in first_ruling(_WHAT_IT_NAMES, me)]


def _on_x_mal(me: Answering) -> Ruling:
    """It names the one seat that must supply the number."""
    if not me.action.lacks_factor:
        return None
    bound = me.action.bound.seat if me.action.bound else NOBODY
    return naming("bind", [seat for seat in me.others() if seat != bound])


def _on_na_gut(me: Answering) -> Ruling:
    """It names who picks the cards, which may be its own player. The victim stays."""
    if me.action.subject != "picker":
        return None
    picker = me.action.addressed()[0].picker
    return naming("picker", [seat for seat in me.nameable(me.state.seats_in()) if seat != picker])


def _on_mischt_mal(me: Answering) -> Ruling:
    """It replaces one of those who mix."""
    if me.action.kind != "mix":
        return None
    replaced = OneOf(sorted(distinct(share.victim for share in me.action.addressed())))
    return [use.needing("instead", replaced) for use in naming("redirect", me.targets(me.action.victims()))]


def _on_the_action(me: Answering) -> Ruling:
    shares = me.action.addressed()
    match me.action.effect.blitzableiter:
        case "send":  # A number, a wish or Welche Seite: who goes on.
            return naming("send", me.others())
        case "redirect":  # An attack: the victim.
            victims = distinct(share.victim for share in shares)
            return naming("redirect", me.targets(victims if len(victims) == 1 else []))
        case "hand_over":  # Schpock: who gets the card.
            return naming("hand_over", me.targets([shares[0].partner]))
        case "rewish":  # Ach Nö: what it lifts, or else who wishes.
            own = [Use("rewish"), *further_lifts(me, "rewish"), *naming("rewish", [me.seat])]
            return optionally(own, "weekday", ANY_DAY) + naming("rewish", me.others())
    return []


def redirect(action: Action, link: Link, at: int) -> None:
    address(action, action.addressed())
    for share in action.top_shares:
        if link.keys.get("instead", share.victim) == share.victim:
            aim(share, link.aims[0], link.seat, at)


def hand_over(action: Action, link: Link, at: int) -> None:
    """On Schpock: name who takes the card."""
    address(action, action.addressed())
    for share in action.top_shares:
        share.partner = link.aims[0]
        aim(share, share.victim, link.seat, at)


def send(action: Action, link: Link, at: int) -> None:
    action.goes_on, action.subject = link.aims[0], "shares"


def bind(action: Action, link: Link, at: int) -> None:
    """Name the one seat that must supply X-Mal's number."""
    named = CARDS[link.face].answer != "potz-blitz"
    action.bound = Bound(link.aims[0], link.keys.get("colour") if named else None, link.seat)


def rewish(action: Action, link: Link, at: int) -> None:
    """On Ach Nö: move what it lifts, or else take over its wish."""
    keys = link.keys
    if "lift" in keys:
        action.lifts[-1:] = [keys["lift"]]
    elif "unspoil" in keys:
        action.unspoils[-1:] = [keys["unspoil"]]
    else:
        action.weekday = None
    action.weekday = keys.get("weekday", action.weekday)


_WHAT_IT_NAMES = (_on_x_mal, _on_na_gut, _on_mischt_mal, _on_the_action)
ANSWER = Answer(
    rules=(_on_nothing, _on_whys, *_WHAT_IT_NAMES), operations=(redirect, hand_over, send, bind, rewish)
)
