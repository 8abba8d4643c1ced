"""What lies on the table. The engine declares each game's keys."""

from typing import Annotated, Any

from msgspec import Struct

from games.engine.mad.forecast import Forecast
from games.engine.mad.view import MadTableJson
from games.engine.shapes import doc, either
from games.engine.shithead.view import ShitheadTableJson

Table = Annotated[
    Any, either("Table", "What lies on the table. Go by `game`.", MadTableJson, ShitheadTableJson, by="game")
]


class Preview(Struct):
    """What a move would do if nobody answered."""

    at: str
    text: str
    forecast: Annotated[list[Forecast], doc("Empty in Shithead.")]
