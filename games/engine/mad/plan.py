"""From the actions of a chain to the steps that carry them out."""

from msgspec.structs import replace

from games.engine.mad.action import Action, merged
from games.engine.mad.cards import ANTIJOKER
from games.engine.mad.position import Position
from games.engine.mad.state import Share, Step
from games.engine.moves import Seat
from games.engine.shapes import DIRECTIONS


def plan(position: Position) -> list[Step]:
    """The steps of the open chain: oldest first, and a count of points last."""
    actions = position.reading.actions
    steps = [step for action in actions if action.kind != "number" for step in _steps(position, action)]
    return sorted(steps, key=lambda step: step.effect == "end") if position.reading.ender else steps


def _steps(position: Position, action: Action) -> list[Step]:
    link, shares = action.link, merged(action.live())
    step = Step(action.kind, link.face, link.seat, link.serial)
    if action.kind == "undo":
        return _undo(position, action, step)
    glances = [Step("show", seat=seat, value=other) for seat, other in action.glances]
    return glances + _for_shares(position, action, step, shares) if shares else []


def _for_shares(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    repeats, total = position.options.max_repeats, action.total()
    match action.kind:
        case "wish" | "free":
            colour, multiplied = shares[0].colour, action.factor is not None and not action.lacks_factor
            recurs = multiplied and colour and position.state.is_in(step.seat)
            return [replace(step, amount=min(total, repeats), value=colour or "")] if recurs else []
        case "direction":
            return [replace(step, value=DIRECTIONS[(DIRECTIONS.index(action.direction) + total + 1) % 2])]
        case "give" | "swap" | "end":
            return [replace(step, shares=shares)]
        case "rotate" | "steal":
            return [replace(step, shares=shares, amount=total, seats=list(action.absent))]
        case "mix":
            rounds = min(max(share.amount for share in shares), repeats)
            return [replace(step, shares=shares, amount=rounds, seats=action.victims())]
        case "skip":
            shares = _owed_skips(position, shares)
        case "ban":
            shares = [replace(share, attacker=_aimer(position, share)) for share in shares]
        case "revive":
            ender = position.reading.ender
            step = replace(step, effect="shed" if ender and ender.link.face == ANTIJOKER else "draw")
        case "recall":
            spared = [action.for_factor, *(share.attacker for share in shares if share.mirrored)]
            step = replace(step, seats=[seat for seat in spared if seat])
    if action.kind in ("skip", "ban", "demand", "purge"):
        shares = [replace(share, amount=min(share.amount, repeats)) for share in shares]
    return [replace(step, shares=[share]) for share in shares]


def _aimer(position: Position, share: Share) -> Seat:
    """The seat that chose the victim, where a ban's round starts. A factor chooses none."""
    seat = position.state.chain[share.aimed].seat
    return share.attacker if seat == share.victim else seat


def _owed_skips(position: Position, shares: list[Share]) -> list[Share]:
    """The skips that are left. A victim who has laid a card since it became the victim has served one."""
    chain, void = position.state.chain, position.reading.void
    shares = merged(replace(share, mirrored=False) for share in shares)
    for share in shares:
        later = range(share.aimed + 1, len(chain))
        share.amount -= any(chain[at].seat == share.victim and at not in void for at in later)
    return [share for share in shares if share.amount]


def _undo(position: Position, action: Action, step: Step) -> list[Step]:
    """The steps of Ach Nö. The weekday is a wish, so it stands even if the rest is cancelled."""
    steps = [replace(step, effect="weekday", value=action.weekday)] if action.weekday else []
    if action.live():
        steps += [replace(step, effect="lift", value=seat) for seat in action.lifts]
        steps += [replace(step, effect="unspoil", value=face) for face in action.unspoils]
        ended = [status for status in position.state.statuses if status.serial == action.link.ends]
        steps += [replace(step, effect="relieve", serial=each.serial, value=each.card) for each in ended[:1]]
    return steps
