from games.formats.cases.format import as_case
from games.formats.cases.position import set_up


def build(position):
    """Returns the table for a case given as plain data."""
    return set_up(as_case(position))
