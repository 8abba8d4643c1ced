"""Which answers the top card takes, and which operation each of them would be."""

from collections.abc import Callable

from msgspec.structs import replace

from games.engine.mad.action import distinct, merged, only_looks
from games.engine.mad.answering import Answering
from games.engine.mad.cards import Card
from games.engine.mad.game import Game
from games.engine.mad.state import NOBODY
from games.engine.mad.ways import ANY_COLOUR, ANY_DAY, ANY_DIRECTION, Way, naming, optionally
from games.engine.moves import OneOf, Seat

_RE_AIMING = ("redirect", "bind", "picker")
"""What Potz Blitz does on a Whys, and a second one does again."""
FACTORS = OneOf((0, 1, 2, 3, 4, 5, 6, 7, 18))


def answer_ways(at: Answering, card: Card) -> list[Way]:
    """The ways for a card whose job is to answer."""
    return _joining(at, _ANSWERS[card.answer](at)) if card.answer else []


def same_kind_ways(at: Answering, card: Card) -> list[Way]:
    """The ways for a card that defends against its own kind."""
    state, action = at.state, at.action
    if card.kind == "welche-seite" and action.kind == "skip" and len(state.seats_in()) == 2:
        card = at.game.cards[f"{card.colour}-du-nicht"]
    ways: list[Way] = []
    if at.may_restore():
        ways = _reflect(at) if card.kind == at.game.cards[at.top.face].kind else []
    elif action.focus == "picker" or at.is_on_naming():
        ways = _reflect(at) if card.answer == "pick" else []
    elif action.focus == "shares" and _is_same_kind(at, card) and at.is_hit() and not _was_foiled(at):
        role = card.same or action.effect.reflect
        ways = [Way(role, aims=next_victims(at.game, at.seat, card))] if role else []
    return _joining(at, ways)


def next_victims(game: Game, seat: Seat, card: Card) -> list[Seat]:
    """Whom a card hits whose player names nobody: the next seat, or all the others."""
    others = game.state.others(seat)
    hits_all = card.aim == "others" or (card.kind == "zieh-eine" and game.options.zieh_eine_hits == "all")
    return others if hits_all else others[:1]


def _is_same_kind(at: Answering, card: Card) -> bool:
    lead = at.game.cards[at.action.node.face]
    if at.action.kind == "skip" and not (card.new or lead.new):
        return card.effect == "skip"
    return card.kind == lead.kind


def _was_foiled(at: Answering) -> bool:
    """Whether Hmpf or Whys has just seen to it that no card changes hands. Only a defence answers that."""
    action = at.action
    if at.top.role == "mirror":
        return action.kind == "swap"
    if at.top.role != "forward":
        return False
    if action.kind == "mix":
        return len(action.victims()) < 2
    return action.kind in ("give", "swap") and all(each.partner == each.victim for each in action.addressed())


def _joining(at: Answering, ways: list[Way]) -> list[Way]:
    return [replace(way, head=at.action.node.head) for way in ways]


def _overrule(at: Answering) -> list[Way]:
    """Any defence on what Na gut has named undoes just that."""
    return [Way("overrule", aims=[at.top.seat])]


def _reflect(at: Answering) -> list[Way]:
    action = at.action
    if at.may_restore():
        return [Way("insist" if at.top.role == "overrule" else "restore")]
    if not at.is_hit():
        return []
    if at.is_on_naming():
        return _overrule(at)
    if action.bound:
        return [Way("bind", aims=[action.bound.by])]
    if action.focus == "picker":
        return [Way("picker", aims=[at.seat])]
    if action.focus == "factor":
        return [Way("strike")]
    if action.focus == "wanted":
        if at.game.options.defended_x_mal == "zero" or action.effect.reflect == "cancel":
            return [Way("cancel")]
        return [Way("deflect" if at.on == "times" else "reflect")]
    return [Way(action.effect.reflect)] if action.effect.reflect else []


def _forward(at: Answering) -> list[Way]:
    action = at.action
    if at.is_hit() and at.is_on_naming():
        return _overrule(at)
    if not at.is_hit() or action.focus == "factor":
        return []
    if action.focus != "shares":
        role = "bind" if action.focus == "wanted" else "picker"
    elif action.effect.forward:
        role = "forward"
    elif action.kind in ("rotate", "steal") and at.game.options.whys_opts_out:
        role = "leave"
    else:
        return []
    return [Way(role, aims=at.state.others(at.seat)[:1])]


def _mirror(at: Answering) -> list[Way]:
    action, options = at.action, at.game.options
    on_hmpf = at.on == "mirror" and at.top.role != "overrule"
    if on_hmpf and at.may_restore():
        return [Way("restore")]
    if at.is_hit() and at.is_on_naming():
        return _overrule(at) if options.hmpf_on_na_gut else []
    if not at.is_hit() or action.focus == "wanted" or (at.on == "pick" and not options.hmpf_on_na_gut):
        return []
    if action.focus == "picker":
        return [Way("glance")] if options.hmpf_on_na_gut else []
    if on_hmpf and any(share.victim == at.seat for share in action.addressed()):
        return [Way("cancel")]
    if not (action.effect.mirror or (action.kind == "take" and options.hmpf_on_schpock)):
        return []
    own = next(share for share in action.defensible() if share.victim == at.seat)
    if action.kind == "mix" and own.attacker in action.victims():
        return []
    if action.kind == "demand" and own.colour:
        return optionally([Way("mirror", {"colour": OneOf([own.colour])})], "demand", ANY_COLOUR)
    return [Way("mirror")]


def _redirect(at: Answering) -> list[Way]:
    state, action, shares = at.state, at.action, at.action.addressed()
    role = action.effect.redirect
    if not shares:
        return []
    if action.focus == "wanted":
        bound = action.bound.seat if action.bound else NOBODY
        ways = naming("bind", [seat for seat in at.others() if seat != bound])
    elif action.focus == "picker":
        ways = naming("picker", [seat for seat in at.nameable(state.seats_in()) if seat != shares[0].picker])
    elif role == "send":
        ways = naming(role, at.others())
    elif role == "hand_over":
        ways = naming(role, at.targets([shares[0].partner]))
    elif role == "rewish":
        ways = _rewish(at)
    elif action.kind == "mix":
        replaced = OneOf(sorted(distinct(share.victim for share in shares)))
        ways = [way.needing("instead", replaced) for way in naming("redirect", at.targets(action.victims()))]
    elif role:
        victims = distinct(share.victim for share in shares)
        ways = naming(role, at.targets(victims if len(victims) == 1 else []))
    else:
        return []
    return [replace(way, wisher=NOBODY) for way in ways] if _is_on_whys(at) else ways


def _is_on_whys(at: Answering) -> bool:
    return at.game.cards[at.top.face].wish == "next" and "colour" not in at.top.keys


def _further_lifts(at: Answering, role: str) -> list[Way]:
    action = at.action
    choices = {
        "lift": [seat for seat in at.state.open if action.lifts and seat not in action.lifts],
        "unspoil": distinct(
            each.face for each in at.state.spoiled if action.unspoils and each.face not in action.unspoils
        ),
    }
    return [Way(role, {key: OneOf(values)}) for key, values in choices.items() if values]


def _rewish(at: Answering) -> list[Way]:
    own = [Way("rewish"), *_further_lifts(at, "rewish"), *naming("rewish", [at.seat])]
    return optionally(own, "weekday", ANY_DAY) + naming("rewish", at.others())


def _add(at: Answering) -> list[Way]:
    state, action, top, shares = at.state, at.action, at.top, at.action.addressed()
    if at.on == "pick":
        return []
    if (at.on == "forward" and top.role not in ("leave", "overrule")) or (
        at.on == "add" and top.role in _RE_AIMING
    ):
        second = state.others(top.aims[0])[:1]
        role = "redirect" if top.role == "forward" else top.role
        return [Way(role, aims=second, wisher=second[0] if at.on == "forward" else None)]
    if action.focus == "wanted":
        return [] if action.bound else [Way("factor")]
    if action.focus == "factor":
        return [Way("raise")]
    if top.role == "cancel" and action.kind == at.game.cards[top.face].effect == "give":
        return [Way("give_one")]
    if not shares or action.focus == "picker" or top.role == "send":
        return []
    if top.role in ("mirror", "duplicate"):
        return naming("duplicate", at.targets(action.victims()))
    if top.role in ("redirect", "hand_over") and at.on == "redirect":
        first = (
            action.victims()
            if action.kind == "mix"
            else []
            if at.game.options.potz_blitz_same_victim
            else top.aims
        )
        return naming("duplicate", at.targets(list(first)))
    match action.effect.add:
        case "another":
            partners = [shares[0].partner] if action.kind == "swap" else []
            return naming("another", at.targets(action.victims() + partners))
        case "extend":
            return [Way("extend")] * bool(action.weekday) + _further_lifts(at, "extend")
        case "raise":
            return [Way("raise")] if state.pile[-1].number is not None else []
        case "more":
            return [Way("more")]
    return []


def _times(at: Answering) -> list[Way]:
    action = at.action
    if at.on in ("redirect", "forward", "mirror", "pick") or _is_on_whys(at) or action.focus == "picker":
        return []
    if action.focus == "wanted" and at.on != "times":
        return []
    return [Way("times")] if action.effect.times and action.live() else []


def _pick(at: Answering) -> list[Way]:
    action, role = at.action, at.top.role
    if at.on in ("redirect", "pick") and role in ("redirect", "hand_over", "send", "bind"):
        return _redirect(at)
    if at.on == "redirect" and role == "picker":
        return naming("picker", at.nameable(at.state.seats_in()))
    if action.focus == "wanted" or (at.on == "pick" and role == "factor"):
        return [Way("factor", {"factor": FACTORS})]
    if not action.addressed():
        return []
    match action.effect.pick:
        case "cards" if action.kind != "swap" or not only_looks(merged(action.live())):
            return [Way("picker", aims=[at.seat])]
        case "direction":
            return [Way("name", {"direction": ANY_DIRECTION})]
        case "demand":
            return [Way("name", {"demand": ANY_COLOUR})]
        case "nothing":
            return [Way("name")]
    return []


_ANSWERS: dict[str, Callable[[Answering], list[Way]]] = {
    "reflect": _reflect,
    "forward": _forward,
    "mirror": _mirror,
    "redirect": _redirect,
    "add": _add,
    "times": _times,
    "pick": _pick,
}
