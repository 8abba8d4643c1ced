"""Words for a table: its question and forecast, and what a seat's cards can do now.

All of it follows from that seat's own cards and from what is public.
"""

from typing import Annotated, TypedDict

from games.bots.harm import harms
from games.engine import AnyTable, Json, Seat
from games.engine.moves import check_shape
from games.engine.shapes import doc, one_of
from games.text.by_game import BY_GAME
from games.text.refusals import HINT_CODES, refusal_text
from games.text.words import Names


def table_with_texts(table: Json, names: Names, reader: Seat | None = None) -> Json:
    """Return a copy of the table, with a `text` in its question and in each entry of its forecast.

    They speak to the seat whose table it is. Name a `reader` to have an onlooker's table speak to that seat.
    An entry that has an onlooker's text keeps it, unless it is about that seat.
    """
    return BY_GAME[table["game"]].table_with_texts(table, names, table["you"] or reader)


class Hint(TypedDict):
    playable: bool
    code: Annotated[Annotated[str, one_of(HINT_CODES)] | None, doc("The problem that laying it would get.")]
    text: str


def hints(table: AnyTable, seat: Seat, names: Names) -> dict[str, Hint]:
    """Return for each card that the seat holds whether it can be laid now, and if not, why."""
    return {
        card: {
            "playable": obstacle is None,
            "code": obstacle.code if obstacle else None,
            "text": refusal_text(obstacle, names) if obstacle else "",
        }
        for card, obstacle in table.obstacles(seat).items()
    }


def preview(table: AnyTable, seat: Seat, move: object, names: Names) -> Json:
    """Return what a move that lays cards would do if nobody answered. Raises the move's `Refusal`."""
    after, events = table.preview(seat, move)
    after = table_with_texts(after, names, seat)
    sentences = BY_GAME[table.variant.game].preview(after, events, seat, names, table.variant)
    return {
        "text": " ".join(sentences),
        "forecast": after.get("forecast", []),
        "harms": harms(table, seat, check_shape(move)),
    }
