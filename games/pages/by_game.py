"""The one place where the pages look a game up. A further game needs an entry here."""

from typing import NamedTuple


class GamePages(NamedTuple):
    """How the pages present a game."""

    title: str
    emblem: str
    """The card that stands for it in lists."""
    fan: str
    """The cards on an invitation, between spaces."""
    introduction: str
    """The template of its panel on the front page."""
    keys: str
    """The template that lists its keyboard shortcuts."""


BY_GAME = {
    "mad": GamePages("MAD", "zu-toll", "red-5 zu-toll wollig", "mad/introduction.html", "mad/keys.html"),
    "shithead": GamePages(
        "Shithead", "star", "4 star and", "shithead/introduction.html", "shithead/keys.html"
    ),
}
