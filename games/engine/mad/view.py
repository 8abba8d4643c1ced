"""What a seat may know of the table. /api/docs/ lists the keys."""

from games.engine.mad.cards import in_order
from games.engine.mad.forecast import forecast
from games.engine.mad.game import Game
from games.engine.mad.legality import bound_action, demand, duty
from games.engine.mad.questions import open_asks, pool
from games.engine.mad.state import Laid, MadState, Node
from games.engine.moves import Json, Seat

PILE_SHOWN = 12


def view(game: Game, seat: Seat | None) -> Json:
    state = game.state
    asks = [] if state.result else [ask for ask in open_asks(state) if ask.seat == seat]
    void = game.reading.void
    return {
        "question": None if state.result else _question(game, seat),
        "seats": {each: _seat(state, each) for each in state.seats},
        "pile": [_card(laid) for laid in state.pile[-PILE_SHOWN:]],
        "pile_size": len(state.pile),
        "colour": state.colour,
        "number": state.pile[-1].number,
        "free": state.free,
        "weekday": state.weekday,
        "spoiled": list(game.spoiled),
        "chain": [
            _card(node) | {"verb": node.verb, "keys": dict(node.keys), "void": at in void}
            for at, node in enumerate(state.chain)
        ],
        "forecast": forecast(game),
        "drawn": state.drawn if seat == state.turn else None,
        "look": {"cards": pool(state, asks[0])} if asks and asks[0].looking else None,
    }


def _card(laid: Laid | Node) -> Json:
    return {"card": laid.card, "as": laid.face if laid.face != laid.card else None, "seat": laid.seat or None}


def _seat(state: MadState, seat: Seat) -> Json:
    shown: Json = {
        "cards": len(state.hands[seat]),
        "open": in_order(state.hands[seat]) if seat in state.open else None,
        "skips": 0,
        "barred": state.is_barred(seat),
        "banned": 0,
        "demands": [],
    }
    for status in state.statuses:
        match status.seat == seat and status.kind:
            case "skip":
                shown["skips"] += status.count
            case "ban":
                shown["banned"] = max(shown["banned"], status.count)
            case "demand":
                shown["demands"] += [status.colour] * status.count
    return shown


def _question(game: Game, seat: Seat | None) -> Json | None:
    state = game.state
    if asks := open_asks(state):
        ask = next((each for each in asks if each.seat == seat), asks[0])
        question: Json = {"kind": ask.kind, "effect": state.steps[0].effect}
        if ask.source:
            question |= {"source": ask.source, "to": ask.to or None, "amount": ask.count}
        if ask.kind == "throw":
            question["card"] = state.odd[0] if len(state.odd) == 1 else None
        return question | {"several": len([each for each in asks if each.seat == ask.seat]) > 1}
    if state.window:
        return {"kind": "last_call", "seats": list(state.last_call)} if state.last_call else None
    if (action := bound_action(game)) and action.bound:
        return {"kind": "factor", "colour": action.bound.colour}
    if owed := duty(game):
        return {"kind": "duty", "colour": owed.colour}
    if status := demand(game, state.turn):
        return {"kind": "demand", "colour": status.colour}
    return None
