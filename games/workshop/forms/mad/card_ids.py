"""The id of a new card whose author has typed none."""

from collections.abc import Container, Iterable
from itertools import chain, count

from games.engine.mad.checks import LONGEST_NAME, id_flaws
from games.workshop.forms.part import suggested_name

_BACK = "back"
"""The scripts draw a card's back under this id."""
_ROOM_FOR_A_NUMBER = len("-99")


def free_id(names: Iterable[str], taken: Container[str]) -> str:
    """Make an id of the first name that has letters or digits. It passes the checks, whatever the name."""
    stem = next(filter(None, (suggested_name(name.casefold()) for name in names)), "card")
    stem = stem[:LONGEST_NAME].strip("-")
    if id_flaws(stem) or stem == _BACK:
        stem = f"new-{stem}"[:LONGEST_NAME].strip("-")
    short = stem[: LONGEST_NAME - _ROOM_FOR_A_NUMBER].strip("-")
    candidates = chain([stem], (f"{short}-{number}" for number in count(2)))
    return next(each for each in candidates if each not in taken and not id_flaws(each))
