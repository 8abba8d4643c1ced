"""Reading a chain: which cards are void, and what the others will do. Nothing is ever undone."""

from msgspec import Struct, field
from msgspec.structs import replace

from games.engine.mad.action import Action, Bound
from games.engine.mad.cards import CARDS, Rows
from games.engine.mad.operations import OPERATIONS, multiply
from games.engine.mad.state import NOBODY, Laid, Link, MadState
from games.engine.moves import CardId


class Reading(Struct):
    """What the open chain amounts to."""

    actions: list[Action] = field(default_factory=list)
    """Those whose first card counts, oldest first."""
    top: Action | None = None
    """The action that the top card belongs to."""
    void: dict[int, Action] = field(default_factory=dict)
    """By index in the chain: the action that voids the card there."""
    spoiling: dict[CardId, Action] = field(default_factory=dict)
    """Kinds that count as spoiled already, though the chain is open."""
    ender: Action | None = None
    """The action that ends the game."""
    bound_action: Action | None = None
    """The newest action that waits for X-Mal's number from one seat. `bound` is that action's."""
    bound: Bound | None = None


def read(state: MadState, cards: Rows) -> Reading:
    """Work out the chain's actions, from the newest to the oldest, since a card voids only older ones."""
    reading, chain = Reading(), state.chain
    groups: dict[int, list[int]] = {}
    for at, link in enumerate(chain):
        groups.setdefault(link.head, []).append(at)
    for head in reversed(groups):
        if head in reading.void:
            if chain[head].role == reading.void[head].kind == "undo":
                # Every cancelled card keeps its wish, and so Ach Nö keeps its weekday.
                action = _build(state, cards, reading, groups[head])
                reading.actions.insert(0, replace(action, shares=[], top_shares=[]))
            reading.void.update(dict.fromkeys(groups[head], reading.void[head]))
            continue
        action = _build(state, cards, reading, groups[head])
        reading.actions.insert(0, action)
        if head == chain[-1].head:
            reading.top = action
        if action.live():
            _note(state, reading, action)
    return reading


def _build(state: MadState, cards: Rows, reading: Reading, indices: list[int]) -> Action:
    action = Action.started_by(state.chain[indices[0]], cards)
    answers = indices[1:]
    overruled = _overruled(state.chain, [at for at in answers if at not in reading.void]) if answers else ()
    for at in answers:
        link = state.chain[at]
        if at in overruled:
            continue
        if at in reading.void:
            _call_for_green(action, link, reading.void[at])
            continue
        before = action.undone
        OPERATIONS[link.role](action, link, at)
        if action.undone is before:
            action.undone = None
    if action.bound and (indices[0] in state.unsupplied or not state.is_in(action.bound.seat)):
        bound, action.power = action.bound, False
        multiply(action, 0, NOBODY)
        action.bound = bound
    for share in action.shares:
        if share.victim and not state.is_in(share.victim) and action.kind not in ("spoil", "take", "undo"):
            share.off = True
    return action


def _overruled(chain: list[Link], answers: list[int]) -> set[int]:
    """The index of each Na gut whose naming a defence has undone, and nobody has brought back."""
    found: set[int] = set()
    disputed = 0
    for at in answers:
        if chain[at].role == "overrule":
            found.add(disputed)
        elif chain[at].role == "insist":
            found.discard(disputed)
        else:
            disputed = at
    return found


def _call_for_green(action: Action, link: Link, voider: Action) -> None:
    """If Bssss has voided X-Mal's number, bind its victim to supply a green one."""
    was_number = link.role == "factor" and action.lacks_factor and not CARDS[link.face].special
    shares = voider.live()
    if was_number and voider.kind == "recall" and not any(share.mirrored for share in shares):
        action.bound = Bound(shares[0].victim, shares[0].colour, voider.link.seat)
        action.undone = None
        voider.for_factor = shares[0].victim


def _note(state: MadState, reading: Reading, action: Action) -> None:
    """Add to the reading what a live action voids, spoils, ends or waits for."""
    head = action.link.head
    if action.effect.voids:
        depth = sum(share.amount for share in action.live() if not share.mirrored)
        for at in range(max(0, head - depth), head):
            reading.void.setdefault(at, action)
    for at in action.link.cancels:
        reading.void.setdefault(at, action)
    if action.kind == "spoil":
        depth = sum(share.amount for share in action.live() if not share.picker)
        for laid in beneath(state, action.link.serial)[:depth]:
            reading.spoiling.setdefault(laid.face, action)
    if action.kind == "end":
        reading.ender = action
    if action.bound and not reading.bound:
        reading.bound_action, reading.bound = action, action.bound


def beneath(state: MadState, serial: int) -> list[Laid]:
    """The cards under the one with this serial, from the top down."""
    return [laid for laid in reversed(state.pile) if laid.serial < serial]


def family(chain: list[Link], head: int) -> list[int]:
    """The heads that count as one action with this one: a card, and whatever was laid to void it."""

    def root(at: int) -> int:
        while at and chain[at].role in ("recall", "spoil"):
            at = chain[at - 1].head
        return at

    return [at for at, link in enumerate(chain) if link.head == at and root(at) == root(head)]
