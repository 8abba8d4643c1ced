"""Ach Nö: one action or lasting effect is cancelled, and a weekday may be wished.

It starts an action of its own, which can be answered in turn.
"""

from functools import partial

from msgspec.structs import replace

from games.engine.mad.action import Action, distinct
from games.engine.mad.answers.answering import Answering
from games.engine.mad.cards import Card
from games.engine.mad.effect import Design, Effect, StepRule
from games.engine.mad.effects.wish import set_weekday
from games.engine.mad.piles import bury
from games.engine.mad.position import Position
from games.engine.mad.reading import family
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Link, MadState, Share, Step
from games.engine.mad.uses import ANY_DAY, Use, optionally
from games.engine.moves import CardId, OneOf, Seat


def _running(position: Position) -> list[Action]:
    """The actions that Ach Nö can cancel, newest first. While the game is about to end, only that one."""
    reading = position.reading
    return [reading.ender] if reading.ender else list(filter(Action.is_running, reversed(reading.actions)))


def _faces(position: Position, action: Action) -> list[CardId]:
    chain = position.state.chain
    return [chain[head].face for head in reversed(family(chain, action.link.head))]


def _start(position: Position, seat: Seat, card: Card, *, as_blitz: bool) -> list[Use]:
    """What Ach Nö can do. A blitz is for the wish alone only if there is nothing to cancel."""
    state = position.state
    cancellable = [face for action in _running(position) for face in _faces(position, action)]
    lasting = {}
    if position.reading.ender is None:
        cancellable += [status.card for status in reversed(state.statuses)]
        lasting = {"lift": state.open, "unspoil": position.spoiled}
    choices = {"cancel": distinct(cancellable), **lasting}
    uses = [Use("undo", {key: OneOf(list(values))}) for key, values in choices.items() if values]
    if uses and not (as_blitz and cancellable):
        uses.append(Use("undo", plain=True))
    return optionally([Use("undo"), *uses], "weekday", ANY_DAY)


def further_lifts(me: Answering, role: str) -> list[Use]:
    """For an answer to Ach Nö: the other open hands or spoiled kinds that it can name."""
    lifts, unspoils = me.action.lifts, me.action.unspoils
    choices = {
        "lift": [seat for seat in me.state.open if lifts and seat not in lifts],
        "unspoil": distinct(each.face for each in me.state.spoiled if unspoils and each.face not in unspoils),
    }
    return [Use(role, {key: OneOf(values)}) for key, values in choices.items() if values]


def aim_undo(position: Position, link: Link) -> None:
    """Note on an Ach Nö what it cancels. Without a key, that is the newest thing running."""
    keys, state = link.keys, position.state
    if "unspoil" in keys:
        already = any(each.face == keys["unspoil"] for each in state.spoiled)
        found = [] if already else [position.reading.spoiling[keys["unspoil"]]]
    elif "lift" in keys or "plain" in keys:
        return
    else:
        named = keys.get("cancel")
        found = [each for each in _running(position) if not named or named in _faces(position, each)]
        if not found:
            serials = [each.serial for each in state.statuses if not named or named == each.card]
            link.ends = max(serials, default=None)
    if found:
        link.cancels = family(state.chain, found[0].link.head)
        link.aims = distinct(share.attacker for share in found[0].live() if share.attacker != link.seat)


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    steps = [replace(step, effect="weekday", value=action.weekday)] if action.weekday else []
    if shares:
        steps += [replace(step, effect="lift", value=seat) for seat in action.lifts]
        steps += [replace(step, effect="unspoil", value=face) for face in action.unspoils]
        ended = [status for status in position.state.statuses if status.serial == action.link.ends]
        steps += [replace(step, effect="relieve", serial=each.serial, value=each.card) for each in ended[:1]]
    return steps


def _relieve(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    for status in state.statuses:
        if status.serial == step.serial:
            state.emit("relieved", seat=status.seat, effect=status.kind, card=status.card)
    state.statuses = [status for status in state.statuses if status.serial != step.serial]


def _lift(position: Position, step: Step, asks: list[Ask]) -> None:
    if step.value in position.state.open:
        position.state.open.remove(step.value)
        position.state.emit("lifted", seat=step.value)


def _bury_spoiled(state: MadState, face: CardId) -> None:
    for each in state.spoiled:
        if each.face == face and each.card:
            bury(state, each.card)


def _unspoil(position: Position, step: Step, asks: list[Ask]) -> None:
    """Make a kind ordinary again, and put its card from beside the pile under it."""
    state = position.state
    _bury_spoiled(state, step.value)
    state.spoiled = [each for each in state.spoiled if each.face != step.value]
    state.emit("unspoiled", card=step.value)


def _measure_unspoil(sizes: Sizes, step: Step) -> list[Count]:
    _bury_spoiled(sizes.state, step.value)
    return []


EFFECT = Effect(
    verteidiger="cancel",
    blitzableiter="rewish",
    potz_blitz="extend",
    start=partial(_start, as_blitz=False),
    start_as_blitz=partial(_start, as_blitz=True),
    plan=_plan,
    steps={
        "weekday": StepRule(run=lambda position, step, asks: set_weekday(position.state, step.value)),
        "lift": StepRule(run=_lift),
        "unspoil": StepRule(run=_unspoil, measure=_measure_unspoil),
        "relieve": StepRule(run=_relieve),
    },
    design=Design(wild_only=True, row={"optional": True}),
)
