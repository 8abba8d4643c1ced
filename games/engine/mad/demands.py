"""The colour in which a victim of Mach mal may blitz."""

from collections.abc import Iterator

from games.engine.mad.cards import Card
from games.engine.mad.chain import family
from games.engine.mad.game import Game
from games.engine.mad.state import Node
from games.engine.mad.undoing import aim_undo
from games.engine.mad.ways import Way
from games.engine.moves import OneOf, Seat


def _demands(game: Game, seat: Seat) -> Iterator[tuple[int, str | None]]:
    """Those on the seat and then those in the chain, each as the serial of its card and its colour."""
    for status in game.state.statuses:
        if status.kind == "demand" and status.seat == seat:
            yield status.serial, status.colour
    for action in game.reading.actions:
        for share in action.live() if action.kind == "demand" else ():
            if share.victim == seat:
                yield action.node.serial, share.colour


def blitz_colours(game: Game, seat: Seat, card: Card, ways: list[Way]) -> list[tuple[Way, str | None]]:
    """Each way with the colour that it must leave: none for a wild that answers the Mach mal itself."""
    demands = list(_demands(game, seat))
    if not demands:
        return [(way, None) for way in ways]
    found = []
    for way in [aimed for each in ways for aimed in _one_aim_each(each)]:
        answered = _answered(game, seat, card, way) if card.wild else []
        found.append((way, next((colour for serial, colour in demands if serial not in answered), None)))
    return found


def _one_aim_each(way: Way) -> list[Way]:
    """What Ach Nö may wish depends on what it cancels."""
    choice = way.fields.get("cancel")
    if not isinstance(choice, OneOf):
        return [way]
    return [way.needing("cancel", OneOf([str(face)])) for face in choice.one_of]


def _answered(game: Game, seat: Seat, card: Card, way: Way) -> list[int | None]:
    """The serials of the actions that a card laid this way would change, void or end."""
    chain = game.state.chain
    if way.head is not None:
        return [chain[way.head].serial]
    if way.role in ("spoil", "recall"):
        heads = [node.head for node in chain[-card.amount :]]
        return [chain[at].serial for head in heads for at in family(chain, head)]
    if way.role != "undo":
        return []
    keys = {key: field.one_of[0] for key, field in way.fields.items() if isinstance(field, OneOf)}
    trial = Node(
        0, seat, "", "", "blitz", way.role, len(chain), keys | ({"plain": "yes"} if way.plain else {})
    )
    aim_undo(game, trial)
    return [trial.ends, *(chain[head].serial for head in trial.cancels)]
