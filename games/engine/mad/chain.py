"""Reading a chain: which cards are void, and what the others will do. Nothing is ever undone."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.answers.bssss import call_for_green
from games.engine.mad.answers.na_gut import overruled
from games.engine.mad.answers.x_mal import multiply
from games.engine.mad.cards import Rows
from games.engine.mad.reading import Reading, beneath, laid_before
from games.engine.mad.state import NOBODY, MadState
from games.engine.mad.vocabulary import EFFECTS, OPERATIONS


def read(state: MadState, cards: Rows) -> Reading:
    """Work out the chain's actions, from the newest to the oldest, since a card voids only older ones."""
    reading, chain = Reading(), state.chain
    groups: dict[int, list[int]] = {}
    for at, link in enumerate(chain):
        groups.setdefault(link.head, []).append(at)
    last_laid = state.last_laid()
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
        reading.shares += len(action.shares)
        if head == chain[-1].head:
            reading.top = action
        if last_laid and head == last_laid.head:
            reading.top_laid = action
        if action.live():
            _note(state, reading, action)
    return reading


def _build(state: MadState, cards: Rows, reading: Reading, indices: list[int]) -> Action:
    first = state.chain[indices[0]]
    action = Action.started_by(first, cards, EFFECTS[first.role])
    answers = indices[1:]
    ignored = overruled(state.chain, [at for at in answers if at not in reading.void]) if answers else ()
    for at in answers:
        link = state.chain[at]
        if at in ignored:
            continue
        if at in reading.void:
            call_for_green(action, link, reading.void[at])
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


def _note(state: MadState, reading: Reading, action: Action) -> None:
    """Add to the reading what a live action voids, spoils, ends or waits for."""
    head = action.link.head
    if action.effect.voids:
        depth = sum(share.amount for share in action.live() if not share.mirrored)
        for at in reversed(laid_before(state.chain, head, depth)):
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
