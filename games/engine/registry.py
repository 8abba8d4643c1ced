"""The games that the engine knows. This is the one place in which it looks a game up."""

from typing import Any

from games.engine.mad.table import MadTable
from games.engine.shithead.table import ShitheadTable
from games.engine.table import Table

GAMES: dict[str, type[Table[Any]]] = {"mad": MadTable, "shithead": ShitheadTable}
"""By a variant's `game`: the class of its tables, which also has the facts about the game."""
