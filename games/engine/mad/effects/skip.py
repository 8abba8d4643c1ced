"""Du nicht: the victim misses turns."""

from msgspec.structs import replace

from games.engine.mad.action import Action, merged
from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.planning import repeats_for_each
from games.engine.mad.effects.statuses import impose
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Share, Step


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    """Plan the skips that are left. A victim who has laid a card since it was aimed at has served one."""
    chain, void = position.state.chain, position.reading.void
    shares = merged(replace(share, mirrored=False) for share in shares)
    for share in shares:
        later = [at for at in range(share.aimed + 1, len(chain)) if not chain[at].is_catch]
        share.amount -= any(chain[at].seat == share.victim and at not in void for at in later)
    return repeats_for_each(position, action, step, [share for share in shares if share.amount])


def _skip(position: Position, step: Step, asks: list[Ask]) -> None:
    impose(position.state, step, barring=step.shares[0].barring)


EFFECT = attack(
    na_gut="nothing",
    plan=_plan,
    steps={"skip": StepRule(run=_skip)},
    design=Design(hits=ANYBODY, most=5, follows=True),
)
