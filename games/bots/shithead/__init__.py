"""Shithead for the computer, at two levels."""

from games.bots.shithead.easy import decide
from games.bots.shithead.memory import Memory
from games.bots.shithead.strong import decide_well

__all__ = ["Memory", "decide", "decide_well"]
