"""MADig: whoever is about to finish draws cards, or after the Antijoker gives up the highest."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.aiming import who_laid_top
from games.engine.mad.cards import ANTIJOKER, Card, in_order
from games.engine.mad.effect import Design, StepRule, attack
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.piles import bury
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import NOBODY, Ask, Share, Step
from games.engine.mad.uses import Use, naming
from games.engine.moves import Seat


def _start_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """It goes on a last card or a Joker. A second one on that of a Joker cancels it."""
    laid_by = who_laid_top(position, seat)
    state, ender, top = position.state, position.reading.ender, position.reading.top
    if state.last_call:
        unnamed = [Use("revive", aims=state.last_call)] if len(state.last_call) == 1 else []
        return unnamed + naming("revive", state.last_call)
    if not state.chain or not laid_by:
        return []
    if ender is None:
        return [Use("revive", aims=laid_by)] if not state.hands[laid_by[0]] else []
    if top and top.kind == "revive":
        return [Use("cancel" if top.live() else "restore", head=top.link.head)]
    return [Use("revive", aims=laid_by)] if top is ender and laid_by == [ender.link.seat] else []


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    ender = position.reading.ender
    step = replace(step, effect="shed" if ender and ender.link.face == ANTIJOKER else "draw")
    return step_for_each(position, action, step, shares)


def _shed(position: Position, step: Step, asks: list[Ask]) -> None:
    """Put the victim's highest cards under the pile: MADig on the Antijoker."""
    state, (share,) = position.state, step.shares
    hand = state.hands[share.victim]
    for card in sorted(in_order(hand), key=lambda card: -position.cards[card].points)[: share.amount]:
        hand.remove(card)
        bury(state, card)
        state.emit("buried", seat=share.victim, card=card)


def _measure_shed(sizes: Sizes, step: Step) -> list[Count]:
    (share,) = step.shares
    return sizes.move([(share.victim, NOBODY, share.amount)])


EFFECT = attack(
    na_gut=None,
    start_as_blitz=_start_as_blitz,
    plan=_plan,
    steps={"shed": StepRule(run=_shed, measure=_measure_shed)},
    design=Design(most=20, wild_only=True, blitz_only=True, row={"aim": "finisher", "optional": True}),
)
