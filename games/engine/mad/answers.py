"""Which answers the top card takes, and which operation each of them would be."""

from collections.abc import Callable

from msgspec.structs import replace

from games.engine.mad import potz_blitz
from games.engine.mad.action import distinct, merged, only_looks
from games.engine.mad.answering import Answering
from games.engine.mad.cards import Card
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY
from games.engine.mad.undoing import further_lifts
from games.engine.mad.uses import ANY_COLOUR, ANY_DAY, ANY_DIRECTION, Use, naming, optionally
from games.engine.moves import OneOf, Seat

FACTORS = OneOf([0, 1, 2, 3, 4, 5, 6, 7, 18])


def uses_as_answer(me: Answering, card: Card) -> list[Use]:
    """What a card whose job is to answer can do on the top card."""
    return _joining(me, _ANSWERS[card.answer](me)) if card.answer else []


def uses_against_own_kind(me: Answering, card: Card) -> list[Use]:
    """What a card can do as a defence against its own kind."""
    state, action = me.state, me.action
    if card.kind == "welche-seite" and action.kind == "skip" and len(state.seats_in()) == 2:
        card = me.position.cards[f"{card.colour}-du-nicht"]
    uses: list[Use] = []
    if me.may_restore():
        uses = _verteidiger(me) if card.kind == me.position.cards[me.top.face].kind else []
    elif action.subject == "picker" or me.is_on_naming():
        uses = _verteidiger(me) if card.answer == "pick" else []
    elif action.subject == "shares" and _is_same_kind(me, card) and me.is_hit() and not _was_foiled(me):
        role = card.same or action.effect.reflect
        uses = [Use(role, aims=next_victims(me.position, me.seat, card))] if role else []
    return _joining(me, uses)


def next_victims(position: Position, seat: Seat, card: Card) -> list[Seat]:
    """Whom a card hits whose player names nobody: the next seat, or all the others."""
    others = position.state.others(seat)
    hits_all = card.aim == "others" or (card.kind == "zieh-eine" and position.options.zieh_eine_hits == "all")
    return others if hits_all else others[:1]


def _is_same_kind(me: Answering, card: Card) -> bool:
    first = me.position.cards[me.action.link.face]
    if me.action.kind == "skip" and not (card.new or first.new):
        return card.effect == "skip"
    return card.kind == first.kind


def _was_foiled(me: Answering) -> bool:
    """Whether Hmpf or Whys has just seen to it that no card changes hands. Only a defence answers that."""
    action = me.action
    if me.top.role == "mirror":
        return action.kind == "swap"
    if me.top.role != "forward":
        return False
    if action.kind == "mix":
        return len(action.victims()) < 2
    return action.kind in ("give", "swap") and all(each.partner == each.victim for each in action.addressed())


def _joining(me: Answering, uses: list[Use]) -> list[Use]:
    """The same uses, as answers to the top card's action."""
    return [replace(use, head=me.action.link.head) for use in uses]


def _overrule(me: Answering) -> list[Use]:
    """A defence against what Na gut has named. It undoes just that."""
    return [Use("overrule", aims=[me.top.seat])]


def _verteidiger(me: Answering) -> list[Use]:
    action = me.action
    if me.may_restore():
        return [Use("insist" if me.top.role == "overrule" else "restore")]
    if not me.is_hit():
        return []
    if me.is_on_naming():
        return _overrule(me)
    if action.bound:
        return [Use("bind", aims=[action.bound.by])]
    if action.subject == "picker":
        return [Use("picker", aims=[me.seat])]
    if action.subject == "factor":
        return [Use("strike")]
    if action.lacks_factor:
        if me.position.options.defended_x_mal == "zero" or action.effect.reflect == "cancel":
            return [Use("cancel")]
        return [Use("deflect" if me.top_answer == "times" else "reflect")]
    return [Use(action.effect.reflect)] if action.effect.reflect else []


def _whys(me: Answering) -> list[Use]:
    action = me.action
    if me.is_hit() and me.is_on_naming():
        return _overrule(me)
    if not me.is_hit() or action.subject == "factor":
        return []
    if action.subject != "shares":
        role = "bind" if action.lacks_factor else "picker"
    elif action.effect.forward:
        role = "forward"
    elif action.kind in ("rotate", "steal") and me.position.options.whys_opts_out:
        role = "leave"
    else:
        return []
    return [Use(role, aims=me.state.others(me.seat)[:1])]


def _hmpf(me: Answering) -> list[Use]:
    action, options = me.action, me.position.options
    on_hmpf = me.top_answer == "mirror" and me.top.role != "overrule"
    if on_hmpf and me.may_restore():
        return [Use("restore")]
    if me.is_hit() and me.is_on_naming():
        return _overrule(me) if options.hmpf_on_na_gut else []
    if not me.is_hit() or action.lacks_factor or (me.top_answer == "pick" and not options.hmpf_on_na_gut):
        return []
    if action.subject == "picker":
        return [Use("glance")] if options.hmpf_on_na_gut else []
    if on_hmpf and any(share.victim == me.seat for share in action.addressed()):
        return [Use("cancel")]
    if not (action.effect.mirror or (action.kind == "take" and options.hmpf_on_schpock)):
        return []
    own = next(share for share in action.defensible() if share.victim == me.seat)
    if action.kind == "mix" and own.attacker in action.victims():
        return []
    if action.kind == "demand" and own.colour:
        return optionally([Use("mirror", {"colour": OneOf([own.colour])})], "demand", ANY_COLOUR)
    return [Use("mirror")]


def _blitzableiter(me: Answering) -> list[Use]:
    state, action, role = me.state, me.action, me.action.effect.redirect
    if not (shares := action.addressed()):
        return []
    victims = distinct(share.victim for share in shares)
    if action.lacks_factor:
        bound = action.bound.seat if action.bound else NOBODY
        uses = naming("bind", [seat for seat in me.others() if seat != bound])
    elif action.subject == "picker":
        uses = naming("picker", [seat for seat in me.nameable(state.seats_in()) if seat != shares[0].picker])
    elif role == "send":
        uses = naming(role, me.others())
    elif role == "hand_over":
        uses = naming(role, me.targets([shares[0].partner]))
    elif role == "rewish":
        uses = _rewish(me)
    elif action.kind == "mix":
        replaced = OneOf(sorted(victims))
        uses = [use.needing("instead", replaced) for use in naming("redirect", me.targets(action.victims()))]
    elif role:
        uses = naming(role, me.targets(victims if len(victims) == 1 else []))
    else:
        return []
    return [replace(use, wisher=NOBODY) for use in uses] if _is_on_whys(me) else uses


def _is_on_whys(me: Answering) -> bool:
    return me.position.cards[me.top.face].wish == "next" and "colour" not in me.top.keys


def _rewish(me: Answering) -> list[Use]:
    """Blitzableiter on Ach Nö: it lifts something else, or gives the wish to another seat."""
    own = [Use("rewish"), *further_lifts(me, "rewish"), *naming("rewish", [me.seat])]
    return optionally(own, "weekday", ANY_DAY) + naming("rewish", me.others())


def _x_mal(me: Answering) -> list[Use]:
    action = me.action
    if me.top_answer in ("redirect", "forward", "mirror", "pick") or _is_on_whys(me):
        return []
    if action.subject == "picker" or (action.lacks_factor and me.top_answer != "times"):
        return []
    return [Use("times")] if action.effect.times and action.live() else []


def _na_gut(me: Answering) -> list[Use]:
    action, role = me.action, me.top.role
    if me.top_answer in ("redirect", "pick") and role in ("redirect", "hand_over", "send", "bind"):
        return _blitzableiter(me)
    if me.top_answer == "redirect" and role == "picker":
        return naming("picker", me.nameable(me.state.seats_in()))
    if action.lacks_factor or (me.top_answer == "pick" and role == "factor"):
        return [Use("factor", {"factor": FACTORS})]
    if not action.addressed():
        return []
    match action.effect.pick:
        case "cards" if action.kind != "swap" or not only_looks(merged(action.live())):
            return [Use("picker", aims=[me.seat])]
        case "direction":
            return [Use("name", {"direction": ANY_DIRECTION})]
        case "demand":
            return [Use("name", {"demand": ANY_COLOUR})]
        case "nothing":
            return [Use("name")]
    return []


_ANSWERS: dict[str, Callable[[Answering], list[Use]]] = {
    "reflect": _verteidiger,
    "forward": _whys,
    "mirror": _hmpf,
    "redirect": _blitzableiter,
    "add": potz_blitz.uses,
    "times": _x_mal,
    "pick": _na_gut,
}
