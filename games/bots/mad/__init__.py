"""MAD for the computer. docs/developers/engine.md says how each level plays."""

from games.bots.mad.easy import AVERAGE_POINTS, ENDGAME_CARDS, NEVER, REASON, Sight, decide, fill
from games.bots.mad.memory import Memory
from games.bots.mad.strong import decide_well

__all__ = [
    "AVERAGE_POINTS",
    "ENDGAME_CARDS",
    "NEVER",
    "REASON",
    "Memory",
    "Sight",
    "decide",
    "decide_well",
    "fill",
]
