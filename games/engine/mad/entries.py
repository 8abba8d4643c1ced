"""An entry of the forecast, and the shapes of entry that several steps share."""

from typing import Annotated, TypedDict, Unpack

from games.engine.mad.position import Position
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import Share, Step
from games.engine.mad.targets import shown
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
    deal: Annotated[int, doc("Of `end` in a match: only this deal ends.")]
    power: Annotated[bool, doc("The number that is wanted will be an exponent.")]


class Forecast(_Details):
    """One thing that happens if nobody answers."""

    effect: Annotated[str, doc("Such as `draw`, `skip`, `give`, `swap` or `nothing`.")]
    seat: Annotated[Seat | None, doc("Whom it happens to, or who brings it about if it happens to several.")]
    hits: Annotated[list[Seat], doc("Its victims, and those whose hand it lets another seat see.")]


def note(effect: str, seat: Seat | None, **more: Unpack[_Details]) -> Forecast:
    return {"effect": effect, "seat": seat, "hits": [], **more}


def of_step(step: Step, **more: Unpack[_Details]) -> Forecast:
    return {"effect": step.effect, "seat": step.seat or None, "hits": [], "card": step.card, **more}


def usual_entries(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    """The entry for the step's victim, or for its value if it has no victim."""
    if step.shares:
        return [of_share(position, step, step.shares[0], moved)]
    return [of_step(step, amount=step.amount, value=step.value)]


def with_colour(position: Position, sizes: Sizes, step: Step, moved: list[Count]) -> list[Forecast]:
    """The entry for a victim who will owe a colour."""
    (share,) = step.shares
    return [{**of_share(position, step, share, moved), "colour": share.colour}]


def of_share(
    position: Position, step: Step, share: Share, moved: list[Count], *, with_partner: bool = False
) -> Forecast:
    struck = [share.victim, share.partner] if with_partner else [share.victim]
    comes_to_nothing = moved and not any(most for _, most in moved)
    return {
        "effect": step.effect,
        "seat": share.victim or None,
        "hits": [] if comes_to_nothing else hits(position, step, [share], struck),
        "card": step.card,
        "from": share.partner,
        **_amount(share.amount, moved),
        "terms": [list(term) for term in share.terms],
        "picker": share.picker or None,
        "colour": None,
    }


def of_several(position: Position, step: Step, moved: list[Count], taking_part: list[Seat]) -> Forecast:
    """The one entry for a step in which several seats take part alike."""
    picker = next((share.picker for share in step.shares if share.picker), None)
    entry = of_step(step, seats=list(step.seats), picker=picker)
    return {**entry, **_amount(step.amount, moved), "hits": hits(position, step, step.shares, taking_part)}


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


def hits(position: Position, step: Step, shares: list[Share], struck: list[Seat]) -> list[Seat]:
    """Whom an entry hits: the `struck`, but for one that alone has aimed it, and all that Na gut shows."""
    state = position.state
    hit = {seat for seat in struck if any(share.attacker != seat for share in shares)}
    if any(share.picker for share in shares):
        (action,) = (each for each in position.reading.actions if each.link.serial == step.serial)
        hit.update(shown(state, action, shares))
    return [seat for seat in state.seats_in() if seat in hit]
