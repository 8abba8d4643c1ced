"""Words for the `table` of a view."""

from games.engine import Json
from games.text.by_game import BY_GAME
from games.text.words import Names


def table_with_texts(table: Json, names: Names) -> Json:
    """Return a copy of the table, with a `text` in its question and in each entry of its forecast."""
    return BY_GAME[table["game"]].table_with_texts(table, names)
