"""Whom a card can be aimed at when it starts an action."""

from games.engine.mad.cards import Card
from games.engine.mad.position import Position
from games.engine.mad.uses import Use, naming
from games.engine.moves import PickFrom, Seat


def aimed(position: Position, seat: Seat, card: Card) -> list[Use]:
    """The uses that start the card's action, by its `aim`."""
    role = card.effect
    match card.aim:
        case "target":
            return naming(role, nameable(position, seat))
        case "pair":
            seats = sorted([seat, *nameable(position, seat)], key=position.state.seats.index)
            return [Use(role, {"target": PickFrom(seats, 2, 2)})] if len(seats) > 1 else []
        case "next" | "others":
            return [Use(role, aims=next_victims(position, seat, card))]
        case "beneath":  # A catch is no card.
            return [] if position.state.catch_on_top else [Use(role, aims=who_laid_top(position, seat))]
    return [Use(role)]


def next_victims(position: Position, seat: Seat, card: Card) -> list[Seat]:
    """Whom a card hits whose player names nobody: the next seat, or all the others."""
    others = position.state.others(seat)
    hits_all = card.aim == "others" or (card.kind == "zieh-eine" and position.options.zieh_eine_hits == "all")
    return others if hits_all else others[:1]


def nameable(position: Position, seat: Seat) -> list[Seat]:
    """The opponents that a new action can name: not one who has laid its last card."""
    return [other for other in position.state.others(seat) if other not in position.state.emptied]


def who_laid_top(position: Position, seat: Seat) -> list[Seat]:
    """Who laid the top card, or made the catch on it, if that is an opponent who is still in."""
    state = position.state
    laid_by = (state.chain if state.catch_on_top else state.pile)[-1].seat
    return [laid_by] if laid_by != seat and state.is_in(laid_by) else []
