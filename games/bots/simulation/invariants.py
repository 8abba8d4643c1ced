"""What must hold after every move. Each check raises `Broken`."""

import json
import random
from itertools import zip_longest

from games.bots.by_game import SKILLS
from games.bots.simulation.secrecy import reveals, twin
from games.engine import AnyTable, Event, Move, Refusal, Seat, load
from games.engine.moves import CardId


class Broken(Exception):
    """The engine has a fault."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Broken(fault)


def check_cards(table: AnyTable, deck: list[CardId]) -> None:
    """Check that the game holds just the cards of `deck`, which is sorted."""
    require(sorted(table.all_cards()) == deck, "a card was made or lost")


def check_not_stuck(table: AnyTable) -> None:
    waiting, state, result = table.waiting(), table.state, table.result
    if waiting is None:
        require(result and sorted(result.places) == sorted(state.seats), "not every seat has one place")
        return
    # After a deal, as after a game, a seat can be out with the cards that it drew to break a tie.
    left = state.resigned if table.is_between_deals else state.out + state.resigned
    require(not any(state.hands[seat] for seat in left), "a seat has left with cards")
    require(waiting.seats or waiting.kind == "window", "nobody can move")
    for seat in waiting.seats:
        require(table.offers(seat), f"{seat} is waited for and has no offer")


def through_json(table: AnyTable) -> AnyTable:
    """The table as it comes back from the database."""
    stored = json.dumps(table.snapshot())
    copy = load(json.loads(stored))
    require(json.dumps(copy.snapshot()) == stored, "the state changed in JSON")
    require(copy.waiting() == table.waiting(), "the loaded table waits for something else")
    return copy


def check_offers(table: AnyTable, seat: Seat, dice: random.Random, most: int | None = None) -> None:
    """Fill each offer at random, or `most` of them, and make the move on a copy."""
    offers, snapshot = table.offers(seat), table.snapshot()
    for offer in offers if most is None else dice.sample(offers, min(most, len(offers))):
        move = offer.sample(dice)
        try:
            load(snapshot).apply(seat, move)
        except Refusal as refusal:
            raise Broken(f"{seat} was offered {move}, which is refused: {refusal.code}") from refusal


def check_refusal(table: AnyTable, seat: Seat, move: Move) -> None:
    """Check that a move which fills no offer is refused, and changes nothing."""
    if any(not offer.faults(move) for offer in table.offers(seat)):
        return
    copy = load(table.snapshot())
    try:
        copy.apply(seat, move)
    except Refusal:
        require(copy.snapshot() == table.snapshot(), f"refusing {move} changed the state")
    else:
        require(move["type"] in ("choose", "look"), f"{seat} was not offered {move}, which is accepted")


def check_view(table: AnyTable, seat: Seat | None, dice: random.Random) -> None:
    other = twin(table, [seat] if seat else [], dice)
    require(other.view(seat) == table.view(seat), f"the view of {seat} depends on a hidden card")


def check_news(table: AnyTable, mover: Seat, move: Move | None, seat: Seat, dice: random.Random) -> None:
    """Check that what `seat` learns of a move or a close depends on no card that neither can see."""
    tables = load(table.snapshot()), twin(table, [mover, seat], dice)
    if move:
        SKILLS[table.variant.game].agree(tables[1], table, mover, move, [mover, seat])
    news = [each.apply(mover, move) if move else each.close_window() for each in tables]
    for one, other in zip_longest(*([event.seen_by(seat) for event in events] for events in news)):
        if any(event and reveals(event) for event in (one, other)):
            return
        require(one == other, f"what {seat} learns of {move} depends on a hidden card: {one} or {other}")
    waits = [(each.waiting(), each.moment) for each in tables]
    require(waits[0] == waits[1], f"who is waited for after {move} depends on a hidden card")


def check_events(events: list[Event]) -> None:
    """Check that cards which move face down are told only to the seats that they pass between."""
    for event in events:
        concerned = {event.public.get("seat"), event.public.get("from")}
        require(set(event.private) <= concerned, f"{event.type} tells a seat that it doesn't concern")
        require(not (event.private and "cards" in event.public), f"{event.type} shows its cards to all")
