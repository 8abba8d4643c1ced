"""What answers do to an action. `answers` has already judged them legal, so none of these can fail."""

from collections.abc import Callable

from msgspec.structs import replace

from games.engine.mad.action import Action, Bound, Undone, distinct, merged
from games.engine.mad.cards import CARDS
from games.engine.mad.state import NOBODY, Node, Share
from games.engine.moves import Seat
from games.engine.shapes import WEEKDAYS

_CYCLE = 2520
"""Divisible by every number of seats, and by two."""
_CEILING = _CYCLE * 10**6


def _tamed(amount: int) -> int:
    """Beyond the ceiling only the remainder matters: for odd or even, and for hands passed round."""
    return amount if amount < _CEILING else _CEILING + amount % _CYCLE


def _own(action: Action, node: Node) -> list[Share]:
    return [share for share in action.defensible() if share.victim == node.seat]


def _aim(share: Share, victim: Seat, by: Seat, at: int) -> Share:
    share.victim, share.aimed = victim, at
    if victim != by:
        share.attacker = by
    return share


def _address(action: Action, shares: list[Share]) -> None:
    action.scope, action.focus = shares, "shares"


def _join(action: Action, shares: list[Share]) -> None:
    action.shares += shares
    _address(action, shares)


def _point(share: Share, node: Node) -> Share:
    """The one point that Potz Blitz adds to a share."""
    extra = replace(share, amount=1, terms=[("plus", 1)], barring=True, picker=NOBODY, off=False)
    return _aim(extra, share.victim, node.seat, share.aimed)


def reflect(action: Action, node: Node, at: int) -> None:
    action.scope = _own(action, node)
    for share in action.scope:
        _aim(share, share.attacker, node.seat, at)
        if action.kind == "give":
            share.partner = node.seat
    if action.focus == "wanted":
        action.base = merged(action.live())
    else:
        action.focus = "shares"


def deflect(action: Action, node: Node, at: int) -> None:
    """Turn the action against the seat that laid X-Mal."""
    for share in _own(action, node):
        share.attacker = action.caller
    reflect(action, node, at)


def counter(action: Action, node: Node, at: int) -> None:
    reflect(action, node, at)
    amount = CARDS[node.face].amount
    action.scope[0].amount += amount
    action.scope[0].terms = [*action.scope[0].terms, (node.face, amount)]


def forward(action: Action, node: Node, at: int) -> None:
    _address(action, [_aim(share, node.aims[0], node.seat, at) for share in _own(action, node)])


def pass_on(action: Action, node: Node, at: int) -> None:
    """A skip just moves on. A debt of cards grows by what the new card does."""
    forward(action, node, at)
    if action.kind == "draw":
        amount, model = CARDS[node.face].amount, action.scope[0]
        added = [
            replace(model, victim=seat, amount=amount, terms=[(node.face, amount)]) for seat in node.aims
        ]
        action.shares += added
        action.scope += added


def cancel(action: Action, node: Node, at: int) -> None:
    action.scope = action.addressed()
    attackers = [share.attacker for share in action.scope]
    action.undone = Undone(
        distinct([*attackers, action.caller if action.focus == "wanted" else ""]), action.focus
    )
    action.focus = "shares"
    for share in action.scope:
        share.off = True


def strike(action: Action, node: Node, at: int) -> None:
    """Void X-Mal's number, so that a new one is wanted."""
    action.undone = Undone([action.supplier], "factor")
    action.shares = merged(action.base)
    action.scope, action.focus = list(action.shares), "wanted"


def restore(action: Action, node: Node, at: int) -> None:
    if action.focus == "wanted":
        multiply(action, action.factor or 0, action.supplier)
        return
    for share in action.scope:
        share.off = False
    action.focus = action.undone.focus if action.undone else "shares"


def mirror(action: Action, node: Node, at: int) -> None:
    own = _own(action, node)
    copies = [
        _aim(replace(share, mirrored=True, picker=NOBODY), share.attacker, node.seat, at) for share in own
    ]
    for copy in copies:
        copy.barring = True
        if action.kind in ("give", "take"):
            copy.partner = node.seat
        if action.kind in ("recall", "take"):
            copy.colour, copy.amount = node.keys["colour"], 1
        elif action.kind == "demand":
            copy.colour = node.keys.get("demand")
    if action.kind == "demand":
        own[0].amount -= 1
        copies = copies if "demand" in node.keys else []
    _join(action, copies)


def glance(action: Action, node: Node, at: int) -> None:
    action.glances += [(node.seat, share.picker) for share in action.addressed()[:1]]


def leave(action: Action, node: Node, at: int) -> None:
    action.absent.append(node.seat)
    action.focus = "shares"


def redirect(action: Action, node: Node, at: int) -> None:
    shares = action.addressed()
    for share in shares:
        if node.keys.get("instead", share.victim) == share.victim:
            _aim(share, node.aims[0], node.seat, at)
    _address(action, shares)


def hand_over(action: Action, node: Node, at: int) -> None:
    _address(action, action.addressed())
    for share in action.scope:
        share.partner = node.aims[0]
        _aim(share, share.victim, node.seat, at)


def send(action: Action, node: Node, at: int) -> None:
    action.goes_on, action.focus = node.aims[0], "shares"


def bind(action: Action, node: Node, at: int) -> None:
    named = CARDS[node.face].answer != "add"
    action.bound = Bound(node.aims[0], node.keys.get("colour") if named else None, node.seat)


def choose_picker(action: Action, node: Node, at: int) -> None:
    action.scope, action.focus = action.addressed(), "picker"
    for share in action.scope:
        action.former_picker, share.picker = share.picker, node.aims[0]


def name(action: Action, node: Node, at: int) -> None:
    """Na gut where it chooses no cards."""
    action.focus = "shares"
    if "direction" in node.keys:
        action.direction = node.keys["direction"]
        action.shares = [replace(action.shares[0], amount=1, off=False)]
        action.scope = list(action.shares)
    for share in action.addressed():
        share.colour = node.keys.get("demand", share.colour)


def overrule(action: Action, node: Node, at: int) -> None:
    """A defence on what Na gut named. `chain` has left that Na gut out, and its player may insist."""
    action.undone = Undone(list(node.aims), action.focus)


def insist(action: Action, node: Node, at: int) -> None:
    """The Na gut counts again, which `chain` has seen to."""


def more(action: Action, node: Node, at: int) -> None:
    last_by_victim = {share.victim: share for share in action.addressed()}
    points = [_point(share, node) for share in last_by_victim.values()]
    if action.kind == "demand":
        for point in points:
            point.colour = node.keys.get("colour", point.colour)
    _join(action, points)


def another(action: Action, node: Node, at: int) -> None:
    _join(action, [_aim(_point(action.addressed()[0], node), node.aims[0], node.seat, at)])


def duplicate(action: Action, node: Node, at: int) -> None:
    copies = [replace(share, barring=True) for share in action.addressed()]
    for copy in copies:
        if action.kind in ("recall", "take"):
            copy.mirrored = False
        if action.kind == "take":
            copy.partner = node.aims[0]
        _aim(copy, copy.victim if action.kind == "take" else node.aims[0], node.seat, at)
    _join(action, copies[:1] if action.kind == "mix" else copies)


def give_one(action: Action, node: Node, at: int) -> None:
    """Gib zwei, Gib zwei, Potz Blitz: the second giver gives one card to the first."""
    cancelled = action.scope[0]
    point = replace(_point(cancelled, node), partner=cancelled.victim)
    _join(action, [_aim(point, cancelled.partner, node.seat, at)])


def raise_by_one(action: Action, node: Node, at: int) -> None:
    if action.focus == "factor":
        multiply(action, (action.factor or 0) + 1, node.seat)
    elif action.number is not None:
        action.number += 1


def times(action: Action, node: Node, at: int) -> None:
    action.power = action.focus == "wanted"
    action.base = merged(action.live())
    action.scope, action.focus, action.caller = action.live(), "wanted", node.seat


def factor(action: Action, node: Node, at: int) -> None:
    card = CARDS[node.face]
    multiply(action, node.keys.get("factor", 1 if card.special else card.points), node.seat)


def multiply(action: Action, value: int, by: Seat) -> None:
    action.shares = merged(action.base)
    for share in action.shares:
        share.amount = _tamed(share.amount**value if action.power else share.amount * value)
        share.terms = [*share.terms, ("power" if action.power else "times", value)]
        share.barring = True
        _aim(share, share.victim, by, share.aimed)
    action.scope, action.focus = list(action.shares), "factor"
    action.factor, action.supplier, action.bound = value, by, None


def rewish(action: Action, node: Node, at: int) -> None:
    """Blitzableiter on Ach Nö moves what it lifts, or else takes over its wish."""
    keys = node.keys
    if "lift" in keys:
        action.lifts[-1:] = [keys["lift"]]
    elif "unspoil" in keys:
        action.unspoils[-1:] = [keys["unspoil"]]
    else:
        action.weekday = None
    action.weekday = keys.get("weekday", action.weekday)


def extend(action: Action, node: Node, at: int) -> None:
    """Potz Blitz on Ach Nö: the next weekday, and a second hand or kind."""
    if action.weekday:
        action.weekday = WEEKDAYS[(WEEKDAYS.index(action.weekday) + 1) % len(WEEKDAYS)]
    action.lifts += [node.keys["lift"]] if "lift" in node.keys else []
    action.unspoils += [node.keys["unspoil"]] if "unspoil" in node.keys else []


OPERATIONS: dict[str, Callable[[Action, Node, int], None]] = {
    "reflect": reflect,
    "deflect": deflect,
    "counter": counter,
    "forward": forward,
    "pass_on": pass_on,
    "cancel": cancel,
    "strike": strike,
    "restore": restore,
    "mirror": mirror,
    "glance": glance,
    "leave": leave,
    "redirect": redirect,
    "hand_over": hand_over,
    "send": send,
    "bind": bind,
    "picker": choose_picker,
    "name": name,
    "overrule": overrule,
    "insist": insist,
    "more": more,
    "another": another,
    "duplicate": duplicate,
    "give_one": give_one,
    "raise": raise_by_one,
    "times": times,
    "factor": factor,
    "rewish": rewish,
    "extend": extend,
}
