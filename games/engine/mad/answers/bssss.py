"""Bssss: the card beneath goes back to its player, who owes a green one.

It starts an action of its own, which can be answered in turn.
"""

from msgspec.structs import replace

from games.engine.mad.action import Action, Bound
from games.engine.mad.aiming import who_laid_top
from games.engine.mad.cards import CARDS, Card
from games.engine.mad.effect import Design, StepRule, attack
from games.engine.mad.effects import from_pile
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.entries import with_colour
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Duty, Link, Share, Step
from games.engine.mad.uses import Use
from games.engine.moves import CardId, Seat


def _start_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """It goes on any card of the chain whose player is still in, a last card and a Joker too."""
    laid_by = who_laid_top(position, seat)
    on_a_card = position.state.chain and not position.state.catch_on_top
    return [Use("recall", aims=laid_by)] if laid_by and on_a_card else []


def call_for_green(action: Action, link: Link, voider: Action) -> None:
    """If Bssss has voided X-Mal's number, bind its victim to supply a green one."""
    was_number = link.role == "factor" and action.lacks_factor and not CARDS[link.face].special
    shares = voider.live()
    if was_number and voider.kind == "recall" and not any(share.mirrored for share in shares):
        action.bound = Bound(shares[0].victim, shares[0].colour, voider.link.seat)
        action.undone = None
        voider.owes_factor = shares[0].victim


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """Note who owes no green card: a seat that owed a number instead, and one that has laid Hmpf."""
    spared = [action.owes_factor, *(share.attacker for share in shares if share.mirrored)]
    return step_for_each(position, action, replace(step, seats=[seat for seat in spared if seat]), shares)


def _recall(position: Position, step: Step, asks: list[Ask]) -> None:
    (share,) = step.shares
    if position.state.is_in(share.victim):
        cards = from_pile.take_up(position.state, step, asks)
        if share.victim not in step.seats:
            _owe_replacement(position, share.victim, share.colour or "green", cards)


def _owe_replacement(position: Position, seat: Seat, colour: str, cards: list[CardId]) -> None:
    duties = position.state.duties
    own = [duty for duty in duties if duty.seat == seat]
    due = len(cards) if position.options.bssss_replacements == "each" else int(not own)
    returned = (own[0].returned if own else []) + cards
    added = [Duty(seat, colour, []) for _ in range(min(due, position.options.max_repeats))]
    for duty in own + added:
        duty.returned = list(returned)
    duties += added


EFFECT = attack(
    verteidiger="cancel",
    self_aim=True,
    voids=True,
    start_as_blitz=_start_as_blitz,
    plan=_plan,
    steps={
        "recall": StepRule(
            ask=from_pile.ask, run=_recall, measure=from_pile.measure, foretell=with_colour, from_pile=True
        )
    },
    design=Design(most=3, wild_only=True, blitz_only=True, row={"aim": "beneath", "optional": True}),
)
