"""Welch dummer Fehler: the victim may lay no specials for some rounds."""

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.effect import ANYBODY, Design, StepRule, attack
from games.engine.mad.effects.planning import repeats_for_each
from games.engine.mad.effects.statuses import impose
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, Share, Step
from games.engine.moves import Seat


def _plan(position: Position, action: Action, step: Step, shares: list[Share]) -> list[Step]:
    shares = [replace(share, attacker=_aimer(position, share)) for share in shares]
    return repeats_for_each(position, action, step, shares)


def _aimer(position: Position, share: Share) -> Seat:
    """The seat that chose the victim, where a ban's round starts. A factor chooses none."""
    seat = position.state.chain[share.aimed].seat
    return share.attacker if seat == share.victim else seat


def _ban(position: Position, step: Step, asks: list[Ask]) -> None:
    impose(position.state, step, anchor=step.shares[0].attacker)


EFFECT = attack(
    verteidiger=None,
    potz_blitz="another",
    na_gut=None,
    plan=_plan,
    steps={"ban": StepRule(run=_ban)},
    design=Design(hits=ANYBODY, most=5, follows=True),
)
