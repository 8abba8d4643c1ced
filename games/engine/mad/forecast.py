"""What happens to whom if nobody answers. No hidden card matters here."""

from typing import Annotated, TypedDict, Unpack

from games.engine.mad.action import only_looks
from games.engine.mad.cancelled import cancelled
from games.engine.mad.counting import finishers
from games.engine.mad.penalties import receiver
from games.engine.mad.plan import plan
from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import MadState, Share, Step
from games.engine.mad.targets import neighbour, ring, shown, swappers
from games.engine.shapes import Card, Colour, Seat, Worded, doc

_From = TypedDict("_From", {"from": Annotated[str, doc("The seat on the other side.")]}, total=False)


class _Details(_From, total=False):
    text: Worded
    card: Card
    amount: Annotated[int, doc("Never more cards than there are.")]
    due: Annotated[int, doc("What the amount would be if there were enough cards.")]
    at_most: Annotated[bool, doc("A hand has fewer, or a choice or throw can leave fewer.")]
    total: Annotated[int, doc("Of `collect`: the cards from all hands together.")]
    one_way: Annotated[bool, doc("Of a `swap` among three or more: `seat` gets the hand of `from`.")]
    terms: Annotated[list[list[str | int]], doc("How what is due came about.")]
    picker: Annotated[Seat | None, doc("Who picks the cards.")]
    colour: Colour | None
    seats: list[Seat]
    value: Annotated[str, doc("The direction, day, seat or card that the effect names.")]
    cancelled: Annotated[list[Card], doc("Of `cancelled` and `nothing`: cards whose action won't happen.")]
    power: Annotated[bool, doc("The number that is wanted will be an exponent.")]


class Forecast(_Details):
    """One thing that happens if nobody answers."""

    effect: Annotated[str, doc("Such as `draw`, `skip`, `give`, `swap` or `nothing`.")]
    seat: Annotated[Seat | None, doc("Whom it happens to, or who brings it about if it happens to several.")]
    hits: Annotated[list[Seat], doc("Its victims, and those whose hand it lets another seat see.")]


def forecast(position: Position) -> list[Forecast]:
    """What the open chain will do, in order. Empty if none is open, and once the game is over."""
    state, reading = position.state, position.reading
    if state.result or not state.chain:
        return []
    steps, top = plan(position), reading.top
    goes_on = top.goes_on if top and top.live() else None
    entries: list[Forecast] = []
    if steps or goes_on:
        sizes = Sizes(state, steps)
        entries = [entry for step in steps for entry in _foresee(position, sizes, step)]
        goes_on = goes_on if goes_on and _gets_the_turn(position, sizes, steps, goes_on) else None
    if bound := reading.bound:
        entries.append({**_note("bound", bound.seat, colour=bound.colour), "hits": [bound.seat]})
    elif top and top.lacks_factor:
        entries.append(_note("wanted", None, power=top.power, card=top.link.face))
    if goes_on:
        entries.append(_note("goes_on", goes_on))
    if state.free:
        entries.append(_note("freed", None, colour=state.free))
    if state.is_in(state.wisher) and not any(step.effect == "end" for step in steps):
        entries.append(_note("late_wish", state.wisher))
    if cards := cancelled(position):
        entries.insert(0, _note("cancelled" if entries else "nothing", None, cancelled=cards))
    elif not entries and (reading.void or not all(action.is_quiet() for action in reading.actions)):
        entries.append(_note("nothing", None))
    return entries


def _note(effect: str, seat: Seat | None, **more: Unpack[_Details]) -> Forecast:
    return {"effect": effect, "seat": seat, "hits": [], **more}


def _gets_the_turn(position: Position, sizes: Sizes, steps: list[Step], seat: Seat) -> bool:
    """Whether the seat that Blitzableiter has named is really next."""
    state = position.state
    skipped = [step.shares[0].victim for step in steps if step.effect == "skip"]
    skips = seat in skipped or state.status(seat, "skip")
    overtaken = state.duties or any(step.effect in ("recall", "end") for step in steps)
    return state.is_in(seat) and sizes.hands[seat][1] > 0 and not skips and not overtaken


def _foresee(position: Position, sizes: Sizes, step: Step) -> list[Forecast]:
    state, moved = sizes.state, sizes.follow(step)
    entry = _note(step.effect, step.seat or None, card=step.card)
    if step.effect == "mix" and len(step.seats) < 2:
        return []
    if step.effect in ("rotate", "steal", "mix"):
        picker = next((share.picker for share in step.shares if share.picker), None)
        hits = _hits(position, step, step.shares, _taking_part(state, step, moved))
        amount = _amount(step.amount, moved)
        return [{**entry, "seats": list(step.seats), "picker": picker, **amount, "hits": hits}]
    if step.effect == "end":
        out = [seat for seat in finishers(state, step.seat) if not sizes.hands[seat][1]]
        counted = [seat for seat in state.seats_in() if seat not in out]
        return [{**entry, "amount": 0, "value": "", "hits": _hits(position, step, step.shares, counted)}]
    if not step.shares:
        looked_at = [step.value] if step.effect == "show" else []
        return [{**entry, "amount": step.amount, "value": step.value, "hits": looked_at}]
    if step.effect == "swap":
        return _swaps(position, step)
    if step.effect == "collect":
        return [{**_of_share(position, step, step.shares[0], moved), "total": sum(most for _, most in moved)}]
    return [
        _of_share(position, step, share, moved[at : at + 1])
        for at, share in enumerate(step.shares)
        if step.effect != "give" or share.partner != share.victim
    ]


def _of_share(position: Position, step: Step, share: Share, moved: list[Count]) -> Forecast:
    seat = receiver(step) if step.effect == "take" else share.victim
    struck = [share.victim, seat, *([share.partner] if step.effect == "swap" else [])]
    comes_to_nothing = moved and not any(most for _, most in moved)
    return {
        "effect": step.effect,
        "seat": seat or None,
        "hits": [] if comes_to_nothing else _hits(position, step, [share], struck),
        "card": step.card,
        "from": share.partner,
        **_amount(share.amount, moved),
        "terms": [list(term) for term in share.terms],
        "picker": share.picker or None,
        "colour": share.colour if step.effect in ("demand", "recall") else None,
    }


def _swaps(position: Position, step: Step) -> list[Forecast]:
    """The entries of a swap. Two seats swap or look. Among more, each hand gets an entry."""
    state = position.state
    shares = [share for share in step.shares if state.is_in(share.partner)]
    seats, looks = swappers(state, shares), only_looks(shares)
    if looks or len(seats) < 3:
        entries = [_of_share(position, step, share, []) for share in shares if share.partner != share.victim]
        return [{**entry, "effect": "look"} for entry in entries] if looks else entries
    pickers = {share.victim: share.picker for share in shares if share.picker}
    hits = _hits(position, step, shares, seats)
    return [
        {
            **_note("swap", seat, card=step.card),
            "hits": [seat] if seat in hits else [],
            "from": neighbour(seats, seat, -1),
            "amount": 1,
            "terms": [],
            "picker": pickers.get(seat),
            "colour": None,
            "one_way": True,
        }
        for seat in seats
    ]


def _amount(due: int, moved: list[Count]) -> _Details:
    """What is due, or as much of it as there is."""
    if not moved:
        return {"amount": due}
    least, most = min(least for least, _ in moved), max(most for _, most in moved)
    details: _Details = {"amount": most}
    if most < due:
        details["due"] = due
    if least < most:
        details["at_most"] = True
    return details


def _taking_part(state: MadState, step: Step, moved: list[Count]) -> list[Seat]:
    if step.effect == "mix":
        return step.seats
    seats = ring(state, step.seats)
    moves = any(most for _, most in moved) if step.effect == "steal" else seats and step.amount % len(seats)
    return seats if moves else []


def _hits(position: Position, step: Step, shares: list[Share], struck: list[Seat]) -> list[Seat]:
    """Whom an entry hits: the `struck`, but for one that alone has aimed it, and all that Na gut shows."""
    state = position.state
    hit = {seat for seat in struck if any(share.attacker != seat for share in shares)}
    if any(share.picker for share in shares):
        (action,) = (each for each in position.reading.actions if each.link.serial == step.serial)
        hit.update(shown(state, action, shares))
    return [seat for seat in state.seats_in() if seat in hit]
