from django import template

from games.pages.by_game import BY_GAME, Look

register = template.Library()


@register.simple_tag
def look_of(game: str) -> Look:
    """Return how the pages present a game. Unlike a template's own look-up, it fails for an unknown one."""
    return BY_GAME[game]
