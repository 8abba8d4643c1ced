"""The colour in which a victim of Mach mal may blitz."""

from games.engine.mad.answers.ach_noe import aim_undo
from games.engine.mad.cards import Card
from games.engine.mad.position import Position
from games.engine.mad.reading import family
from games.engine.mad.state import Link
from games.engine.mad.uses import Use
from games.engine.moves import OneOf, Seat


def blitz_colours(
    position: Position, seat: Seat, card: Card, uses: list[Use]
) -> list[tuple[Use, str | None]]:
    """Each use with the colour that it must leave: none for a wild that answers the Mach mal itself."""
    # The serial and colour of each demand on the seat: those in force, then those in the chain.
    statuses = [each for each in position.state.statuses if each.kind == "demand" and each.seat == seat]
    demands = [(status.serial, status.colour) for status in statuses]
    for action in position.reading.actions:
        if action.kind == "demand":
            demands += [(action.link.serial, each.colour) for each in action.live() if each.victim == seat]
    if not demands:
        return [(use, None) for use in uses]
    found = []
    for use in [aimed for each in uses for aimed in _one_aim_each(each)]:
        answered = _answered(position, seat, card, use) if card.wild else []
        found.append((use, next((colour for serial, colour in demands if serial not in answered), None)))
    return found


def _one_aim_each(use: Use) -> list[Use]:
    """Split a use of Ach Nö by what it cancels, since that decides what it may wish."""
    choice = use.fields.get("cancel")
    if not isinstance(choice, OneOf):
        return [use]
    return [use.needing("cancel", OneOf([str(face)])) for face in choice.one_of]


def _answered(position: Position, seat: Seat, card: Card, use: Use) -> list[int | None]:
    """The serials of the actions that this use of a card would change, void or end."""
    chain = position.state.chain
    if use.head is not None:
        return [chain[use.head].serial]
    if use.role in ("spoil", "recall"):
        heads = [link.head for link in chain[-card.amount :]]
        return [chain[at].serial for head in heads for at in family(chain, head)]
    if use.role != "undo":
        return []
    keys = {key: field.one_of[0] for key, field in use.fields.items() if isinstance(field, OneOf)}
    keys |= {"plain": "yes"} if use.plain else {}
    trial = Link(0, seat, "", "", "blitz", use.role, len(chain), keys)
    aim_undo(position, trial)
    return [trial.ends, *(chain[head].serial for head in trial.cancels)]
