"""Das geht ja gar nicht: the card beneath is void, and all its copies are spoiled."""

from games.engine.mad.aiming import aimed
from games.engine.mad.cards import Card
from games.engine.mad.effect import Design, StepRule, effect_on_cards
from games.engine.mad.effects import from_pile
from games.engine.mad.effects.planning import step_for_each
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Spoiled, Step
from games.engine.mad.uses import PLAIN, Use
from games.engine.moves import Seat


def _start_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """It can be blitzed for its wish alone too, unless the game is about to end."""
    return aimed(position, seat, card) + [PLAIN] * (card.optional and not position.reading.ender)


def _spoil(position: Position, step: Step, asks: list[Ask]) -> None:
    state = position.state
    pile = list(state.pile)
    for laid in from_pile.lift(state, step, asks):
        state.spoiled.append(Spoiled(laid.face, laid.card))
        state.emit("spoiled", card=laid.face, lying=laid.card).sealed = from_pile.positions(pile, [laid])


EFFECT = effect_on_cards(
    voids=True,
    start_as_blitz=_start_as_blitz,
    plan=step_for_each,
    steps={"spoil": StepRule(ask=from_pile.ask, run=_spoil, measure=from_pile.measure, from_pile=True)},
    design=Design(most=3, row={"aim": "beneath"}),
)
