"""Du Arsch: the victim trades all its specials for new cards."""

from msgspec.structs import replace

from games.engine.mad.aiming import aimed, who_laid_top
from games.engine.mad.cards import Card, in_order, is_special
from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.from_stock import ask_stock
from games.engine.mad.effects.planning import repeats_for_each
from games.engine.mad.limits import MOST_EVENTS
from games.engine.mad.piles import draw, from_stock, remove_all
from games.engine.mad.position import Position
from games.engine.mad.questions import picked_cards
from games.engine.mad.state import Ask, Step
from games.engine.mad.uses import Use
from games.engine.moves import CardId, FreeText, Seat

MAX_REASON = 140


def _start_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """Du Arsch itself hits whoever laid the card beneath, and needs a reason."""
    if card.new:
        return aimed(position, seat, card)
    laid_by = who_laid_top(position, seat)
    return [Use("purge", {"reason": FreeText(MAX_REASON)}, aims=laid_by)] if laid_by else []


def _specials(position: Position, seat: Seat) -> list[CardId]:
    spoiled = () if position.options.spoiled_are_special else [each.face for each in position.state.spoiled]
    return in_order(card for card in position.state.hands[seat] if is_special(card, spoiled, position.cards))


def _ask(position: Position, step: Step) -> list[Ask]:
    """Tell how many specials Du Arsch takes, and ask for Na gut's pick before they go into the stock."""
    state, victim = position.state, step.shares[0].victim
    specials = _specials(position, victim)
    if state.is_in(victim):
        state.emit_cards("purged", specials, (victim,), seat=victim)
    return ask_stock(state, step, len(specials))


def _purge(position: Position, step: Step, asks: list[Ask]) -> None:
    state, (share,) = position.state, step.shares
    specials = _specials(position, share.victim)
    picked = picked_cards(asks) if specials else []
    if specials or asks:
        remove_all(state.hands[share.victim], specials)
        remove_all(state.stock, picked)
        state.stock = state.shuffle(state.stock + specials, "stock")
    if specials:
        draw(state, share.victim, picked + from_stock(state, len(specials) - len(picked)))
        if share.amount > 1 and len(state.events) < MOST_EVENTS:
            state.steps.insert(0, replace(step, shares=[replace(share, amount=share.amount - 1)]))


EFFECT = attack(
    potz_blitz="another",
    start_as_blitz=_start_as_blitz,
    plan=repeats_for_each,
    steps={"purge": StepRule(ask=_ask, run=_purge)},
    design=Design(hits=ANYBODY, most=3, follows=True),
)
