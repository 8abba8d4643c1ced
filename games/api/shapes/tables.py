"""What lies on the table. The engine declares each game's keys."""

from typing import Annotated, Any

from msgspec import Struct

from games.engine import GAMES
from games.engine.mad.forecast import Forecast
from games.engine.shapes import doc, either

_OF_EACH_GAME = [table.view_type for table in GAMES.values()]
Table = Annotated[Any, either("Table", "What lies on the table. Go by `game`.", *_OF_EACH_GAME, by="game")]


class Preview(Struct):
    """What a move would do if nobody answered."""

    at: str
    text: str
    forecast: Annotated[list[Forecast], doc("Empty in Shithead.")]
