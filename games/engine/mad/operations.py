"""What answers do to an action. `answers` has already judged them legal, so none of these can fail."""

from msgspec.structs import replace

from games.engine.mad.action import Action, Bound, Undone, distinct, merged
from games.engine.mad.cards import CARDS
from games.engine.mad.state import NOBODY, Link, Share
from games.engine.moves import Seat
from games.engine.shapes import WEEKDAYS

_CYCLE = 2520
"""Divisible by every number of seats, and by two."""
_CEILING = _CYCLE * 10**6


def _capped(amount: int) -> int:
    """Cut a huge amount down. Its remainder stays, for odd or even, and for hands passed round."""
    return amount if amount < _CEILING else _CEILING + amount % _CYCLE


def _own(action: Action, link: Link) -> list[Share]:
    return [share for share in action.defensible() if share.victim == link.seat]


def _aim(share: Share, victim: Seat, by: Seat, at: int) -> Share:
    """Aim a share. `at` is the index in the chain of the card that does it, here and below."""
    share.victim, share.aimed = victim, at
    if victim != by:
        share.attacker = by
    return share


def _address(action: Action, shares: list[Share]) -> None:
    action.top_shares, action.subject = shares, "shares"


def _join(action: Action, shares: list[Share]) -> None:
    action.shares += shares
    _address(action, shares)


def _point(share: Share, link: Link) -> Share:
    """The one point that Potz Blitz adds to a share."""
    extra = replace(share, amount=1, terms=[("plus", 1)], barring=True, picker=NOBODY, off=False)
    return _aim(extra, share.victim, link.seat, share.aimed)


def reflect(action: Action, link: Link, at: int) -> None:
    """Verteidiger: send the action back to the attacker."""
    action.top_shares = _own(action, link)
    for share in action.top_shares:
        _aim(share, share.attacker, link.seat, at)
        if action.kind == "give":
            share.partner = link.seat
    if action.lacks_factor:
        action.unmultiplied = merged(action.live())
    else:
        action.subject = "shares"


def deflect(action: Action, link: Link, at: int) -> None:
    """Turn the action against the seat that laid X-Mal."""
    for share in _own(action, link):
        share.attacker = action.caller
    reflect(action, link, at)


def counter(action: Action, link: Link, at: int) -> None:
    """Wollig on Wollig: send the action back, with the new card's amount added."""
    reflect(action, link, at)
    amount = CARDS[link.face].amount
    action.top_shares[0].amount += amount
    action.top_shares[0].terms = [*action.top_shares[0].terms, (link.face, amount)]


def forward(action: Action, link: Link, at: int) -> None:
    _address(action, [_aim(share, link.aims[0], link.seat, at) for share in _own(action, link)])


def pass_on(action: Action, link: Link, at: int) -> None:
    """Hand a skip or a debt of cards to the next seat. The debt grows by what the new card does."""
    forward(action, link, at)
    if action.kind == "draw":
        amount, model = CARDS[link.face].amount, action.top_shares[0]
        for seat in link.aims:
            added = replace(model, victim=seat, amount=amount, terms=[(link.face, amount)])
            action.shares.append(added)
            action.top_shares.append(added)


def cancel(action: Action, link: Link, at: int) -> None:
    action.top_shares = action.addressed()
    attackers = [share.attacker for share in action.top_shares]
    by = distinct([*attackers, action.caller if action.lacks_factor else NOBODY])
    action.undone, action.subject = Undone(by, action.subject), "shares"
    for share in action.top_shares:
        share.off = True


def strike(action: Action, link: Link, at: int) -> None:
    """Void X-Mal's number, so that a new one is wanted."""
    action.undone = Undone([action.supplier], "factor")
    action.shares = merged(action.unmultiplied)
    action.top_shares, action.subject = list(action.shares), "missing_factor"


def restore(action: Action, link: Link, at: int) -> None:
    if action.lacks_factor:
        multiply(action, action.factor or 0, action.supplier)
        return
    for share in action.top_shares:
        share.off = False
    action.subject = action.undone.subject if action.undone else "shares"


def mirror(action: Action, link: Link, at: int) -> None:
    """Hmpf: make the action hit the attacker too."""
    own = _own(action, link)
    copies = [replace(share, mirrored=True, barring=True, picker=NOBODY) for share in own]
    for copy in copies:
        _aim(copy, copy.attacker, link.seat, at)
        if action.kind in ("give", "take"):
            copy.partner = link.seat
        if action.kind in ("recall", "take"):
            copy.colour, copy.amount = link.keys["colour"], 1
        elif action.kind == "demand":
            copy.colour = link.keys.get("demand")
    if action.kind == "demand":
        own[0].amount -= 1
        copies = copies if "demand" in link.keys else []
    _join(action, copies)


def glance(action: Action, link: Link, at: int) -> None:
    """Hmpf on Na gut: see the hand of whoever picks."""
    action.glances += [(link.seat, share.picker) for share in action.addressed()[:1]]


def leave(action: Action, link: Link, at: int) -> None:
    action.absent.append(link.seat)
    action.subject = "shares"


def redirect(action: Action, link: Link, at: int) -> None:
    _address(action, action.addressed())
    for share in action.top_shares:
        if link.keys.get("instead", share.victim) == share.victim:
            _aim(share, link.aims[0], link.seat, at)


def hand_over(action: Action, link: Link, at: int) -> None:
    """Blitzableiter on Schpock: name who takes the card."""
    _address(action, action.addressed())
    for share in action.top_shares:
        share.partner = link.aims[0]
        _aim(share, share.victim, link.seat, at)


def send(action: Action, link: Link, at: int) -> None:
    action.goes_on, action.subject = link.aims[0], "shares"


def bind(action: Action, link: Link, at: int) -> None:
    """Name the one seat that must supply X-Mal's number."""
    named = CARDS[link.face].answer != "add"
    action.bound = Bound(link.aims[0], link.keys.get("colour") if named else None, link.seat)


def picker(action: Action, link: Link, at: int) -> None:
    """Na gut: name who picks the cards."""
    action.top_shares, action.subject = action.addressed(), "picker"
    for share in action.top_shares:
        action.former_picker, share.picker = share.picker, link.aims[0]


def name(action: Action, link: Link, at: int) -> None:
    """Na gut where it picks no cards: set the direction or the demanded colour."""
    action.subject = "shares"
    if "direction" in link.keys:
        action.direction = link.keys["direction"]
        action.shares = [replace(action.shares[0], amount=1, off=False)]
        action.top_shares = list(action.shares)
    for share in action.addressed():
        share.colour = link.keys.get("demand", share.colour)


def overrule(action: Action, link: Link, at: int) -> None:
    """Undo what Na gut named. `chain` has left that Na gut out, and its player may insist."""
    action.undone = Undone(list(link.aims), action.subject)


def insist(action: Action, link: Link, at: int) -> None:
    """Do nothing: `chain` has seen to it that the Na gut counts again."""


def more(action: Action, link: Link, at: int) -> None:
    last_by_victim = {share.victim: share for share in action.addressed()}
    points = [_point(share, link) for share in last_by_victim.values()]
    if action.kind == "demand":
        for point in points:
            point.colour = link.keys.get("colour", point.colour)
    _join(action, points)


def another(action: Action, link: Link, at: int) -> None:
    _join(action, [_aim(_point(action.addressed()[0], link), link.aims[0], link.seat, at)])


def duplicate(action: Action, link: Link, at: int) -> None:
    copies = [replace(share, barring=True) for share in action.addressed()]
    for copy in copies:
        if action.kind in ("recall", "take"):
            copy.mirrored = False
        if action.kind == "take":
            copy.partner = link.aims[0]
        _aim(copy, copy.victim if action.kind == "take" else link.aims[0], link.seat, at)
    _join(action, copies[:1] if action.kind == "mix" else copies)


def give_one(action: Action, link: Link, at: int) -> None:
    """Gib zwei, Gib zwei, Potz Blitz: the second giver gives one card to the first."""
    cancelled = action.top_shares[0]
    point = replace(_point(cancelled, link), partner=cancelled.victim)
    _join(action, [_aim(point, cancelled.partner, link.seat, at)])


def raise_(action: Action, link: Link, at: int) -> None:
    if action.subject == "factor":
        multiply(action, (action.factor or 0) + 1, link.seat)
    elif action.number is not None:
        action.number += 1


def times(action: Action, link: Link, at: int) -> None:
    action.power = action.lacks_factor
    action.unmultiplied = merged(action.live())
    action.top_shares, action.subject, action.caller = action.live(), "missing_factor", link.seat


def factor(action: Action, link: Link, at: int) -> None:
    card = CARDS[link.face]
    multiply(action, link.keys.get("factor", 1 if card.special else card.points), link.seat)


def multiply(action: Action, value: int, by: Seat) -> None:
    action.shares = merged(action.unmultiplied)
    for share in action.shares:
        share.amount = _capped(share.amount**value if action.power else share.amount * value)
        share.terms = [*share.terms, ("power" if action.power else "times", value)]
        share.barring = True
        _aim(share, share.victim, by, share.aimed)
    action.top_shares, action.subject = list(action.shares), "factor"
    action.factor, action.supplier, action.bound = value, by, None


def rewish(action: Action, link: Link, at: int) -> None:
    """Blitzableiter on Ach Nö: move what it lifts, or else take over its wish."""
    keys = link.keys
    if "lift" in keys:
        action.lifts[-1:] = [keys["lift"]]
    elif "unspoil" in keys:
        action.unspoils[-1:] = [keys["unspoil"]]
    else:
        action.weekday = None
    action.weekday = keys.get("weekday", action.weekday)


def extend(action: Action, link: Link, at: int) -> None:
    """Potz Blitz on Ach Nö: make it the next weekday, and add a second hand or kind."""
    if action.weekday:
        action.weekday = WEEKDAYS[(WEEKDAYS.index(action.weekday) + 1) % len(WEEKDAYS)]
    action.lifts += [link.keys["lift"]] if "lift" in link.keys else []
    action.unspoils += [link.keys["unspoil"]] if "unspoil" in link.keys else []


_DEFENCES = (reflect, deflect, counter, forward, pass_on, cancel, strike, restore, mirror, glance, leave)
_BLITZABLEITER = (redirect, hand_over, send, bind, rewish)
_NA_GUT = (picker, name, overrule, insist)
_POTZ_BLITZ = (more, another, duplicate, give_one, raise_, extend)
_ALL = (*_DEFENCES, *_BLITZABLEITER, *_NA_GUT, *_POTZ_BLITZ, times, factor)
OPERATIONS = {operation.__name__.removesuffix("_"): operation for operation in _ALL}
"""By a link's `role`. Stored games hold these names, so none may change."""
