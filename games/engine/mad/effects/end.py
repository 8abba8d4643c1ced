"""Joker and Antijoker: the game ends, and the hands are counted."""

from games.engine.mad.cards import JOKER, Card
from games.engine.mad.counting import count, finishers
from games.engine.mad.effect import Design, Effect, StepRule
from games.engine.mad.effects.planning import one_step
from games.engine.mad.entries import Forecast, hits, of_step
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Ask, Step
from games.engine.mad.uses import Use
from games.engine.moves import Seat


def _start(position: Position, seat: Seat, card: Card) -> list[Use]:
    most = position.options.joker_max_hand
    return [] if card.kind == JOKER and most and len(position.state.hands[seat]) > most else [Use("end")]


def _end(position: Position, step: Step, asks: list[Ask]) -> None:
    count(position, "count", step.seat, step.card)


def _foretell(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    out = [seat for seat in finishers(sizes.state, step.seat) if not sizes.hands[seat][1]]
    counted = [seat for seat in sizes.state.seats_in() if seat not in out]
    entry: Forecast = {
        **of_step(step, amount=0, value=""),
        "hits": hits(position, step, step.shares, counted),
    }
    return [{**entry, "deal": sizes.state.match.deal} if sizes.state.match else entry]


EFFECT = Effect(
    verteidiger="cancel",
    everybody=True,
    start=_start,
    plan=one_step,
    steps={"end": StepRule(run=_end, foretell=_foretell)},
    design=Design(wild_only=True, row={"optional": True}),
)
