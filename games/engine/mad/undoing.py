"""What Ach Nö can reach."""

from games.engine.mad.action import Action, distinct
from games.engine.mad.chain import family
from games.engine.mad.game import Game
from games.engine.mad.state import Node
from games.engine.mad.ways import ANY_DAY, Way, optionally
from games.engine.moves import CardId, OneOf


def _running(game: Game) -> list[Action]:
    """Newest first. While the game is about to end, only that can be stopped."""
    reading = game.reading
    return (
        [reading.ender]
        if reading.ender
        else [each for each in reversed(reading.actions) if each.is_running()]
    )


def _faces(game: Game, action: Action) -> list[CardId]:
    chain = game.state.chain
    return [chain[head].face for head in reversed(family(chain, action.node.head))]


def undo_ways(game: Game, *, as_blitz: bool) -> list[Way]:
    """A blitz is for the wish alone only if there is nothing to cancel."""
    state = game.state
    lasting = game.reading.ender is None
    cancellable = [face for action in _running(game) for face in _faces(game, action)]
    cancellable += [status.card for status in reversed(state.statuses) if lasting]
    choices = {
        "cancel": list(dict.fromkeys(cancellable)),
        "lift": state.open if lasting else [],
        "unspoil": game.spoiled if lasting else [],
    }
    ways = [Way("undo", {key: OneOf(list(values))}) for key, values in choices.items() if values]
    if ways and not (as_blitz and cancellable):
        ways.append(Way("undo", plain=True))
    return optionally([Way("undo"), *ways], "weekday", ANY_DAY)


def aim_undo(game: Game, node: Node) -> None:
    """Note on the node what it cancels. Without a key, that is the newest thing running."""
    keys, state = node.keys, game.state
    if "unspoil" in keys:
        already = any(each.face == keys["unspoil"] for each in state.spoiled)
        found = [] if already else [game.reading.spoiling[keys["unspoil"]]]
    elif "lift" in keys or "plain" in keys:
        return
    else:
        found = [
            each for each in _running(game) if "cancel" not in keys or keys["cancel"] in _faces(game, each)
        ]
        if not found:
            serials = [each.serial for each in state.statuses if keys.get("cancel", each.card) == each.card]
            node.ends = max(serials, default=None)
    if found:
        node.cancels = family(state.chain, found[0].node.head)
        node.aims = distinct(share.attacker for share in found[0].live() if share.attacker != node.seat)
