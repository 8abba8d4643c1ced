"""From the actions of a chain to the steps that carry them out, and the cards that these will move."""

from games.engine.mad.action import Action, merged
from games.engine.mad.position import Position
from games.engine.mad.reading import beneath
from games.engine.mad.second_effect import second_steps
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import MadState, Step
from games.engine.mad.vocabulary import STEPS


def plan(position: Position) -> list[Step]:
    """The steps of the open chain: oldest first, and a count of points last."""
    actions = position.reading.actions
    steps = [step for action in actions if action.kind != "number" for step in _steps(position, action)]
    return sorted(steps, key=lambda step: step.effect == "end") if position.reading.ender else steps


def _steps(position: Position, action: Action) -> list[Step]:
    link, shares = action.link, merged(action.live())
    # Ach Nö's weekday is a wish, so it stands even if the rest is cancelled.
    if not shares and not action.weekday:
        return []
    glances = [Step("show", seat=seat, value=other) for seat, other in action.glances]
    step = Step(action.kind, link.face, link.seat, link.serial)
    first = action.effect.plan(position, action, step, shares)
    return glances + first + second_steps(position, action, step, shares)


def floor(state: MadState, steps: list[Step]) -> int | None:
    """The lowest serial that a refill must leave: that of the chain, or of a card that it will take."""
    kept = {link.serial for link in state.chain}
    claimed: set[int] = set()
    for step in steps:
        if STEPS[step.effect].from_pile:
            left = [laid.serial for laid in beneath(state, step.serial) if laid.serial not in claimed]
            claimed.update(left[: step.shares[0].amount])
    return min(kept | claimed, default=None)


def sizes_before(state: MadState, steps: list[Step]) -> Sizes:
    return Sizes(state, floor(state, steps))


def follow(sizes: Sizes, step: Step) -> list[Count]:
    """Take one step. Return how many cards it moves: for each share, or each hand that they come from."""
    measure = STEPS[step.effect].measure
    return measure(sizes, step) if measure else []


def sizes_after(state: MadState, steps: list[Step]) -> Sizes:
    sizes = sizes_before(state, steps)
    for step in steps:
        follow(sizes, step)
    return sizes
