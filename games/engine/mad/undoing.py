"""What Ach Nö can reach."""

from games.engine.mad.action import Action, distinct
from games.engine.mad.answering import Answering
from games.engine.mad.chain import family
from games.engine.mad.position import Position
from games.engine.mad.state import Link
from games.engine.mad.uses import ANY_DAY, Use, optionally
from games.engine.moves import CardId, OneOf


def _running(position: Position) -> list[Action]:
    """The actions that Ach Nö can cancel, newest first. While the game is about to end, only that one."""
    reading = position.reading
    return [reading.ender] if reading.ender else list(filter(Action.is_running, reversed(reading.actions)))


def _faces(position: Position, action: Action) -> list[CardId]:
    chain = position.state.chain
    return [chain[head].face for head in reversed(family(chain, action.link.head))]


def undo_uses(position: Position, *, as_blitz: bool) -> list[Use]:
    """What Ach Nö can do. A blitz is for the wish alone only if there is nothing to cancel."""
    state = position.state
    cancellable = [face for action in _running(position) for face in _faces(position, action)]
    lasting = {}
    if position.reading.ender is None:
        cancellable += [status.card for status in reversed(state.statuses)]
        lasting = {"lift": state.open, "unspoil": position.spoiled}
    choices = {"cancel": distinct(cancellable), **lasting}
    uses = [Use("undo", {key: OneOf(list(values))}) for key, values in choices.items() if values]
    if uses and not (as_blitz and cancellable):
        uses.append(Use("undo", plain=True))
    return optionally([Use("undo"), *uses], "weekday", ANY_DAY)


def further_lifts(me: Answering, role: str) -> list[Use]:
    """For an answer to Ach Nö: the other open hands or spoiled kinds that it can name."""
    lifts, unspoils = me.action.lifts, me.action.unspoils
    choices = {
        "lift": [seat for seat in me.state.open if lifts and seat not in lifts],
        "unspoil": distinct(each.face for each in me.state.spoiled if unspoils and each.face not in unspoils),
    }
    return [Use(role, {key: OneOf(values)}) for key, values in choices.items() if values]


def aim_undo(position: Position, link: Link) -> None:
    """Note on an Ach Nö what it cancels. Without a key, that is the newest thing running."""
    keys, state = link.keys, position.state
    if "unspoil" in keys:
        already = any(each.face == keys["unspoil"] for each in state.spoiled)
        found = [] if already else [position.reading.spoiling[keys["unspoil"]]]
    elif "lift" in keys or "plain" in keys:
        return
    else:
        named = keys.get("cancel")
        found = [each for each in _running(position) if not named or named in _faces(position, each)]
        if not found:
            serials = [each.serial for each in state.statuses if not named or named == each.card]
            link.ends = max(serials, default=None)
    if found:
        link.cancels = family(state.chain, found[0].link.head)
        link.aims = distinct(share.attacker for share in found[0].live() if share.attacker != link.seat)
