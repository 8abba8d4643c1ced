"""What a seat may know of the table. docs/engine.md lists the keys."""

from games.engine.mad.action import only_looks
from games.engine.mad.cards import in_order
from games.engine.mad.game import Game
from games.engine.mad.legality import bound_action, demand, duty
from games.engine.mad.penalties import receiver
from games.engine.mad.plan import plan
from games.engine.mad.questions import open_asks, pool
from games.engine.mad.state import Laid, MadState, Node, Step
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


def forecast(game: Game) -> list[Json]:
    """What happens if nobody answers. It is empty while no chain is open, and once the game is over."""
    state, reading = game.state, game.reading
    if state.result or not state.chain:
        return []
    entries = [entry for step in plan(game) for entry in _foresee(step)]
    top = reading.top
    if reading.bound and (bound := reading.bound.bound):
        entries.append({"effect": "bound", "seat": bound.seat, "colour": bound.colour})
    elif top and top.focus == "wanted":
        entries.append({"effect": "wanted", "seat": None, "power": top.power})
    if top and top.goes_on and top.live():
        entries.append({"effect": "goes_on", "seat": top.goes_on})
    if state.free:
        entries.append({"effect": "freed", "seat": None, "colour": state.free})
    if state.wisher:
        entries.append({"effect": "late_wish", "seat": state.wisher})
    if not entries and (reading.void or not all(action.is_quiet() for action in reading.actions)):
        entries.append({"effect": "nothing", "seat": None})
    return entries


def _foresee(step: Step) -> list[Json]:
    entry: Json = {"effect": step.effect, "seat": step.seat or None, "card": step.card}
    if step.effect in ("rotate", "steal", "mix"):
        picker = next((share.picker for share in step.shares if share.picker), None)
        return [entry | {"amount": step.amount, "seats": list(step.seats), "picker": picker}]
    if not step.shares or step.effect == "end":
        return [entry | {"amount": step.amount, "value": step.value}]
    if step.effect == "swap" and only_looks(step.shares):
        entry["effect"] = "look"
    return [
        entry
        | {
            "seat": (receiver(step) if step.effect == "take" else share.victim) or None,
            "from": share.partner,
            "amount": share.amount,
            "terms": [list(term) for term in share.terms],
            "picker": share.picker or None,
            "colour": share.colour if step.effect in ("demand", "recall") else None,
        }
        for share in step.shares
        if step.effect not in ("give", "swap") or share.partner != share.victim
    ]
